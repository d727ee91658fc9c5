// pdfjs reads past damage without telling its caller, and drops /ActualText. These edits, made as it is bundled, pass
// both on in the operator list, for compiler/import/pdf/text/marked-content.ts. The build fails if one no longer fits.
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';

/** pdfjs never lists a `markPoint` itself, and draws nothing for one. */
const MARK_DAMAGE = 'operatorList.addOp(OPS.markPoint, ["damaged"]);';
/** Some writers leave a stray word in a sound page. Damage leaves many. */
const STRAY_WORDS = 3;
/** A larger count of pages is itself damaged. */
const MOST_PAGES = 5000;

/** pdfjs unpacks a damaged stream as best it can, and never looks at the checksum that ends it. */
const CHECK_FLATE = `
  readBlock() {
    try {
      this.readUncheckedBlock();
    } catch (error) {
      faults++;
      throw error;
    }
    if (!this.eof) return;
    this.getBits(this.codeSize % 8);
    const written = [];
    while (written.length < 4 && (this.codeSize > 0 || this.stream.peekByte() >= 0)) written.push(this.getBits(8));
    // Some writers leave it out.
    if (written.length === 0) return;
    let low = 1, high = 0;
    for (let i = 0; i < this.bufferLength; i++) high = (high + (low = (low + this.buffer[i]) % 65521)) % 65521;
    if (written.join() !== [high >> 8, high & 255, low >> 8, low & 255].join()) faults++;
  }`;

/** By file: what to find, and its replacement, in which `$&` is what was found. */
const EDITS = {
  'pdf.worker.mjs': [
    [
      'args = [args[0].name, args[1] instanceof Dict ? args[1].get("MCID") : null];',
      `{ const actual = args[1] instanceof Dict && args[1].get("ActualText"); $&
         if (typeof actual === "string") args.push(stringToPDFString(actual)); }`,
    ],
    ['warn(`getOperatorList - ignoring errors during', `${MARK_DAMAGE} $&`],
    ['warn(`getOperatorList - ignoring XObject', `${MARK_DAMAGE} $&`],
    ['warn(`Unknown command "', 'this.strays = (this.strays ?? 0) + 1; $&'],
    // `faults` counts the damage that is met where no page is known. Pages are read one at a time.
    ['class FlateStream extends DecodeStream {', 'let faults = 0; $&'],
    ['readBlock() {\n    let buffer, hdr, len;', `${CHECK_FLATE} readUncheckedBlock() { let buffer, hdr, len;`],
    ['const localShadingPatternCache = new Map();', '$& const faultsBefore = faults;'],
    [
      'closePendingRestoreOPS();\n      resolve();',
      `if (preprocessor.strays > ${STRAY_WORDS} || faults > faultsBefore) ${MARK_DAMAGE} $&`,
    ],
    ['warn(`Filter "${name}" is not supported.`);', 'faults++; $&'],
    ['info("Malformed dictionary: key must be a name object");', 'faults++; dict.isDamaged = true; $&'],
    [
      'const opList = new OperatorList(intent, sink);',
      `$& if (this.pageDict.isDamaged) ${MARK_DAMAGE.replace('operatorList', 'opList')}`,
    ],
    // A font is loaded once, but spoils every page that uses it.
    ['warn(`readToUnicode - ignoring', 'faults++; $&'],
    ['font = fallbackFontDict || PartialEvaluator.fallbackFontDict;', 'if (fontName) faults++; $&'],
    ['const errorFont = async () =>', 'const faultsBefore = faults; $&'],
    ['warn("Invalid cMap data: " + ex);', 'faults++; $&'],
    [
      'resolve(translated);',
      `const letters = font.get("ToUnicode");
       const lacksLetters = font.has("ToUnicode") && !(letters instanceof BaseStream || letters instanceof Name);
       translated.isDamaged = faults > faultsBefore || font.isDamaged || lacksLetters; $&`,
    ],
    ['state.font = translated.font;\n    translated.send', 'if (translated.isDamaged) faults++; $&'],
    // pdfjs would end the book where its list of pages is torn.
    [
      'catalog.setActualNumPages(pagesTree.size);',
      `const isTorn = [...pagesTree.values()].some(([page]) => page instanceof Error);
       catalog.setActualNumPages(Math.max(pagesTree.size, isTorn && numPages < ${MOST_PAGES} ? numPages : 0));`,
    ],
    // Content that is named but can't be found or unpacked.
    [
      'const content = await this.pdfManager.ensure(this, "content");',
      `$& if (this.pageDict.has("Contents") && [content].flat().some((part) => !(part instanceof BaseStream) || part instanceof NullStream && part.isBroken))
         throw new FormatError("Broken content");`,
    ],
    ['warn(`Invalid stream: "${ex}"`);', 'faults++; $& return Object.assign(new NullStream(), { isBroken: true });'],
    ['warn(`getContentStream - ignoring sub-stream', 'throw reason; $&'],
  ],
  'pdf.mjs': [
    [
      'if (intentState.operatorList) {\n          intentState.operatorList.lastChunk = true;',
      '$& intentState.operatorList.fnArray.push(OPS.markPoint); intentState.operatorList.argsArray.push(["damaged"]);',
    ],
  ],
};

/** An esbuild plugin. */
export const patchPdfjs = {
  name: 'patch-pdfjs',
  setup(build) {
    build.onLoad({ filter: /pdfjs-dist.legacy.build.pdf(\.worker)?\.mjs$/ }, async ({ path }) => {
      let contents = await readFile(path, 'utf8');
      for (const [found, replacement] of EDITS[basename(path)]) {
        if (contents.split(found).length !== 2) throw new Error(`${basename(path)} must hold this just once: ${found}`);
        contents = contents.replace(found, replacement);
      }
      return { contents };
    });
  },
};
