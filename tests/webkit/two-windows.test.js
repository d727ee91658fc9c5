import { onTestFinished, test } from 'vitest';
import { playTwoWindows } from '../support/two-windows.js';
import { launch } from '../support/webkit.js';

test('the two windows play an evening from disk', async () => playTwoWindows(await launch(onTestFinished)));
