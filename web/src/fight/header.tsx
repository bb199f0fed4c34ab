// The head of an open fight. On a phone it stays in sight, with Undo.
import { Button } from '../parts/controls';
import { Icon } from '../parts/icon';
import { download } from '../store/transfer';
import { momentOf } from './shown';
import type { Fight } from './use-fight';

interface Props {
  fight: Fight;
  onStep: (command: 'undo' | 'redo') => unknown;
  onRuling: () => void;
}

export function Header({ fight: { record, shown, unsaved }, onStep, onRuling }: Props) {
  return (
    <header class="fight-head">
      <a class="button bare" href="#fight" aria-label="All fights" title="All fights">
        <Icon name="back" />
      </a>
      <h2>
        {momentOf(shown)}{' '}
        <small>
          {record.name} · {shown.rules} rules · {unsaved ? 'not saved' : 'saved'}
        </small>
      </h2>
      <Button look="tight" icon="undo" disabled={!shown.can_undo} onClick={() => onStep('undo')}>
        Undo
      </Button>
      <Button look="tight" icon="redo" disabled={!shown.can_redo} onClick={() => onStep('redo')}>
        Redo
      </Button>
      <Button look="tight" icon="crown" onClick={onRuling}>
        GM
      </Button>
      <Button
        look="tight"
        icon="download"
        onClick={() => download(record.name, 'fight', record.text)}
      >
        Download
      </Button>
    </header>
  );
}

export function Unsaved({ fight: { unsaved } }: { fight: Fight }) {
  if (!unsaved) return null;
  return (
    <p class="problem" role="alert">
      <b>This fight is not saved:</b> {unsaved.message}. You can play on, but download it before you
      close this tab.
    </p>
  );
}
