// After an upgrade of the server, a part imports the new build's app.js. That must fail before any of it runs.
if (![...document.scripts].some(({ src }) => src === import.meta.url))
  throw new Error("This page is from another build.");
