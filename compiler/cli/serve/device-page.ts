import { deviceFonts, deviceScript, deviceStyle } from '#served';
import { ROOT_ELEMENT } from '../../../runtime/contract/page';
import type { ServedFile } from './held-files';

/** The same for every adventure. `base` is the path of the players' link. */
export function devicePage(host: string, base: string): string {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${deviceScript.hash}'`,
    `style-src 'sha256-${deviceStyle.hash}'`,
    `connect-src 'self' ws://${host}`,
    'img-src data: blob:',
    "font-src 'self'",
    'media-src blob:',
    "base-uri 'self'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<base href="${base}/">
<title>Castellan</title>
<link rel="icon" href="data:,">
<style>${deviceStyle.text}</style>
</head>
<body>
<div id="${ROOT_ELEMENT}"><p>If these words stay, this browser is too old for the player screen, or has JavaScript off.</p></div>
<script>${deviceScript.text}</script>
</body>
</html>
`;
}

/** A device fetches only the faces that its look and its text call for. */
export function deviceFont(number: string): ServedFile | undefined {
  const base64 = deviceFonts[Number(number)];
  return base64 === undefined ? undefined : { type: 'font/woff2', bytes: Buffer.from(base64, 'base64') };
}
