// The map or table as the players may see it, as a PNG to paste into a post.
import { useEffect, useState } from 'preact/hooks';
import { run } from '../engine/run';
import { Button } from '../parts/controls';
import { Problem, announce, useAttempt } from '../parts/notice';
import { FIGHT } from './saving';
import type { Fight } from './use-fight';

const LONGEST_SIDE = 1600;

async function pictureOf({ files }: Fight): Promise<{ png: Blob; address: string }> {
  const { svg } = await run<{ svg: string }>(['show', FIGHT, '--svg', '--players'], files);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = LONGEST_SIDE / Math.max(image.width, image.height);
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [image.width * scale, image.height * scale];
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (!png) throw new Error('this browser could not draw the picture');
  return { png, address: canvas.toDataURL() };
}

export function Picture({ fight }: { fight: Fight }) {
  const [picture, setPicture] = useState<Awaited<ReturnType<typeof pictureOf>>>();
  const [failure, attempt] = useAttempt();
  useEffect(() => void attempt(async () => setPicture(await pictureOf(fight))), []);
  const copy = async (png: Blob) => {
    try {
      await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
    } catch {
      throw new Error('this browser would not copy the picture: download it instead');
    }
    announce('The picture is copied.');
  };
  return (
    <div class="picture stack">
      <Problem failure={failure} />
      {picture && (
        <>
          <div class="row">
            <Button onClick={() => attempt(() => copy(picture.png))}>Copy the picture</Button>
            <a class="button" href={picture.address} download={`round-${fight.shown.round}.png`}>
              Download the picture
            </a>
          </div>
          <img src={picture.address} alt="The map, as the players may see it" />
        </>
      )}
    </div>
  );
}
