/** Presses a button that copies, and gives what pasting then yields. */
export async function copiedBy(visitor, button) {
  await visitor.press(button);
  await visitor.sees(/^Copied$/, ".toast");
  const notepad = await visitor.page.context().newPage();
  await notepad.setContent("<textarea></textarea>");
  await notepad.locator("textarea").press("ControlOrMeta+v");
  const text = await notepad.locator("textarea").inputValue();
  await notepad.close();
  return text;
}
