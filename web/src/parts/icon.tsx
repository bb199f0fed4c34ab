// Line icons.
const PATHS = {
  odds: 'M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01',
  climb: 'M7 2v20M17 2v20M7 6h10M7 10h10M7 14h10M7 18h10',
  fight: 'M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3.5 3.5M7 17l-3.5 3.5',
  rosters: 'M5 2v20M5 4h15l-4 4.5 4 4.5H5',
  rules: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  theme: 'M12 3a9 9 0 1 0 9 9 7 7 0 0 1-9-9z',
  close: 'M6 6l12 12M18 6L6 18',
  add: 'M12 5v14M5 12h14',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  link: 'M10 14l4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  open: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  paste: 'M9 4H5v17h14V4h-4M9 3h6v4H9zM9 12h6M9 16h6',
  quill: 'M4 21L15 9M7 17C6 9 12 4 21 3c-1 8-5 14-14 14',
  hint: 'M12 2c3 3 3 6 0 7-3-1-3-4 0-7zM9 12h6v9H9zM6 21h12',
  crown: 'M4 18L3 7l5 4 4-6 4 6 5-4-1 11z',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  chevron: 'M6 9l6 6 6-6',
  back: 'M15 5l-7 7 7 7',
  barred: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM6.5 6.5l11 11',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
