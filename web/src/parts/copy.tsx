// Copying text, with a box to copy from by hand where the browser will not do it.
import { useState } from 'preact/hooks';
import { copyText } from '../store/transfer';
import { Field } from './controls';
import { Dialog } from './dialog';
import { announce } from './notice';

export function useCopier() {
  const [stuck, setStuck] = useState<{ what: string; text: string } | null>(null);
  const copy = async (what: string, text: string | Promise<string>) => {
    if (await copyText(text)) announce(`${what} is copied.`);
    else setStuck({ what, text: await text });
  };
  const byHand = stuck && (
    <Dialog title={stuck.what} onClose={() => setStuck(null)}>
      <Field label="This browser would not copy it, so copy it from here">
        <textarea
          autofocus
          readOnly
          rows={8}
          value={stuck.text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
    </Dialog>
  );
  return { copy, byHand };
}
