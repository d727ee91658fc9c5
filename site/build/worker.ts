// The one worker, for the home page and the editor. A CompileClient gives it a job at a time.
import { buildPage } from './build-page';
import { buildPreview } from './build-preview';
import { setBestiary } from './compile-chosen';
import { asSourceFile } from './importing';
import type { JobName, JobRequest, Jobs, Progress, Reply } from './messages';
import { drawRequestedPage } from './pdf/drawing';
import { warmUp } from './warm-up';

type Job<Name extends JobName> = (
  input: Jobs[Name]['input'],
  onProgress: (progress: Progress) => void,
) => Promise<Jobs[Name]['output']>;

const JOBS: { [Name in JobName]: Job<Name> } = { build: buildPage, preview: buildPreview, drawPage: drawRequestedPage };

async function run<Name extends JobName>({ job, input, bestiary }: JobRequest<Name>): Promise<void> {
  const reply = (message: Reply<Name>) => postMessage(message);
  try {
    setBestiary(bestiary && { ...bestiary, files: bestiary.files.map(asSourceFile) });
    reply({ kind: 'done', output: await JOBS[job](input, (progress) => reply({ kind: 'progress', progress })) });
  } catch (error) {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    reply({ kind: 'crash', name, message });
  }
}

onmessage = ({ data }: MessageEvent<JobRequest<JobName> | 'warm up'>) =>
  void (data === 'warm up' ? warmUp() : run(data));
