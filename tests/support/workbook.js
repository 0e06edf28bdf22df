// Writes .xlsx files, sound or not.
import { deflateRawSync, gzipSync } from "node:zlib";

function numbers(...fields) {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/** A zip file of `parts`, by name. Its headers give `claimedSize` for each, if that is set. */
export function zip(parts, claimedSize) {
  const files = [];
  const directory = [];
  let offset = 0;
  for (const [path, text] of Object.entries(parts)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(text)];
    const packed = deflateRawSync(bytes);
    const checksum = gzipSync(bytes).subarray(-8, -4);
    const facts = Buffer.concat([
      numbers([2, 20], [2, 0], [2, 8], [2, 0], [2, 33]),
      checksum,
      numbers([4, packed.length], [4, claimedSize ?? bytes.length], [2, name.length], [2, 0]),
    ]);
    directory.push(Buffer.from("PK\x01\x02\x14\0"), facts, Buffer.alloc(10), numbers([4, offset]), name);
    files.push(Buffer.concat([Buffer.from("PK\x03\x04"), facts, name, packed]));
    offset += files.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const end = numbers([4, 0], [2, files.length], [2, files.length], [4, listing.length], [4, offset], [2, 0]);
  return Buffer.concat([...files, listing, Buffer.from("PK\x05\x06"), end]);
}

export const textCell = (reference, text) => `<c r="${reference}" t="inlineStr"><is><t>${text}</t></is></c>`;
export const sharedCell = (reference, index) => `<c r="${reference}" t="s"><v>${index}</v></c>`;

/** The XML of rows of texts, from A1. */
export function rowsOf(table) {
  const cells = (texts, row) =>
    texts.map((text, column) => textCell(`${"ABCDE"[column]}${row}`, text)).join("");
  return table.map((texts, index) => `<row r="${index + 1}">${cells(texts, index + 1)}</row>`).join("");
}

/** The parts of a workbook. Each sheet is `{name, rows, state}`, and each string the inside of an `<si>`. */
export function workbookParts(sheets, strings = []) {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const link = (id, kind, target) => `<Relationship Id="${id}" Type="${type}/${kind}" Target="${target}"/>`;
  const tabs = sheets.map(
    ({ name = "Sheet1", state = "visible" }, n) => `<sheet name="${name}" state="${state}" r:id="s${n}"/>`,
  );
  const links = sheets.map((_, n) => link(`s${n}`, "worksheet", `worksheets/${n}.xml`));
  links.push(link("strings", "sharedStrings", "/xl/sharedStrings.xml"));
  return {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${strings.map((string) => `<si>${string}</si>`).join("")}</sst>`,
    ...Object.fromEntries(
      sheets.map(({ rows }, n) => [
        `xl/worksheets/${n}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  };
}

export const workbook = (sheets, strings) => zip(workbookParts(sheets, strings));
