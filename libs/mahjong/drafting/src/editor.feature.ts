import {
  createActionGroup,
  createFeature,
  createReducer,
  emptyProps,
  on,
  props,
} from '@ngrx/store';
import type { Place, Rating, SolverFailure } from '@parlour/mahjong/model';
import {
  blankSketch,
  drawn,
  layerOf,
  moved,
  type Move,
  type Sketch,
  type Touch,
} from '@parlour/mahjong/sketch';

/** What the player does in the editor. A drag is `Touched` and then `Dragged` many times. */
export const EditorActions = createActionGroup({
  source: 'Mahjong Editor',
  events: {
    Opened: props<{ sketch: Sketch }>(),
    Renamed: props<{ name: string }>(),
    Touched: props<{ touch: Touch }>(),
    Dragged: props<{ touch: Touch }>(),
    Moved: props<{ move: Move }>(),
    Undone: emptyProps(),
    Redone: emptyProps(),
    Rated: props<{ rating: Rating | SolverFailure }>(),
  },
});

type Places = readonly Place[];

interface Editor {
  readonly sketch: Sketch;
  readonly past: readonly Places[];
  readonly future: readonly Places[];
  /** The layer that the latest touch changed. A drag keeps to it, and so neither piles up nor digs down. */
  readonly strokeLayer: number | null;
  /** Null until the solver has seen the sketch as it stands. */
  readonly rating: Rating | SolverFailure | null;
}

const fresh = { past: [], future: [], strokeLayer: null, rating: null };

const reducer = createReducer<Editor>(
  { sketch: blankSketch(false), ...fresh },
  on(EditorActions.opened, (_editor, { sketch }): Editor => ({ sketch, ...fresh })),
  on(EditorActions.renamed, (editor, { name }): Editor => ({
    ...editor,
    sketch: { ...editor.sketch, name },
  })),
  on(EditorActions.touched, (editor, { touch }): Editor => begin(editor, touch)),
  on(EditorActions.dragged, (editor, { touch }): Editor => {
    if (editor.strokeLayer === null) return begin(editor, touch);
    return layerOf(editor.sketch, touch) === editor.strokeLayer
      ? show(editor, drawn(editor.sketch, touch))
      : editor;
  }),
  on(EditorActions.moved, (editor, { move }): Editor => step(editor, moved(editor.sketch, move))),
  on(EditorActions.undone, (editor): Editor => {
    const [{ past, future, sketch }, places] = [editor, editor.past.at(-1)];
    return places
      ? {
          ...show(editor, places),
          past: past.slice(0, -1),
          future: [...future, sketch.places],
          strokeLayer: null,
        }
      : editor;
  }),
  on(EditorActions.redone, (editor): Editor => {
    const places = editor.future.at(-1);
    return places ? { ...step(editor, places), future: editor.future.slice(0, -1) } : editor;
  }),
  on(EditorActions.rated, (editor, { rating }): Editor => ({ ...editor, rating })),
);

/** Holds the sketch, what can be undone and redone, and the solver's word on it. */
export const editorFeature = createFeature({ name: 'mahjongEditor', reducer });

function begin(editor: Editor, touch: Touch): Editor {
  const next = step(editor, drawn(editor.sketch, touch));
  return { ...next, strokeLayer: next === editor ? null : layerOf(editor.sketch, touch) };
}

/** A change that one undo takes back. */
function step(editor: Editor, places: Places): Editor {
  if (places === editor.sketch.places) return editor;
  return { ...show(editor, places), past: [...editor.past, editor.sketch.places], future: [] };
}

function show(editor: Editor, places: Places): Editor {
  return places === editor.sketch.places
    ? editor
    : { ...editor, sketch: { ...editor.sketch, places }, rating: null };
}
