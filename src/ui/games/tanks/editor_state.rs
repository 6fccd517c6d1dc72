//! The state of the stage editor.

use crate::{
    records::{Address, Id, Library, NameError, SavedStage},
    rules::{
        Rules, Transcript,
        realtime::Run,
        tanks::{Battle, Course, Crew, Direction, Flaw, GAME, Ground, Model, Setup, Sketch, Stage},
    },
    ui::play::{Effect, Screen, Surroundings},
};
use std::str::FromStr;

/// Its parameter in the game's address.
pub const PAGE: &str = "edit";
/// Personal settings, so that a test play or a reload finds the editor as it was left.
const BRUSH: &str = "brush";
const MIRROR: &str = "mirror";
const TEST_SETUP: &str = "test-setup";
const NAME: &str = "draft-name";

pub enum Action {
    CatchUp,
    /// A pointer goes down on a block, and then moves to others.
    BeginStroke(usize),
    BeginErasing(usize),
    StrokeTo(usize),
    EndStroke,
    Step(Direction),
    PaintAtCursor,
    ChooseBrush(Ground),
    ToggleMirror,
    ChooseEnemies(Model, u32),
    ChooseSetup(Setup),
    Undo,
    Redo,
    NewMap,
    TestPlay,
    Share,
    Show(EditorDialog),
    CloseDialog,
    TypeName(String),
    Save,
    Load(SavedStage),
    AskToDelete(SavedStage),
    /// Answers the open question.
    Confirm(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorDialog {
    SavedStages,
    Enemies,
    Link(Address),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Replace(SavedStage),
    Delete(SavedStage),
    /// The map is saved nowhere, and this stage or an empty map would take its place.
    Discard(Option<SavedStage>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    ReservedBlock,
    Flaw(Flaw),
    Name(NameError),
}

pub struct EditorState {
    pub player: Id,
    pub sketch: Sketch,
    pub typed_name: String,
    pub dialog: Option<EditorDialog>,
    pub question: Option<Question>,
    pub refusal: Option<Refusal>,
    /// What a test is played in.
    pub setup: Setup,
}

pub fn draft(library: &Library, player: Id) -> Stage {
    stage_in(library.draft(player))
}

fn stage_in(draft: Option<&str>) -> Stage {
    draft.and_then(|map| map.parse().ok()).unwrap_or(Stage::EMPTY)
}

/// A saved stage that has just this map.
pub fn saved_copy(library: &Library, player: Id, stage: Stage) -> Option<Id> {
    library.stages(player).iter().find(|saved| saved.map.parse() == Ok(stage)).map(|saved| saved.id)
}

impl Screen for EditorState {
    type Action = Action;
    const CATCH_UP: Action = Action::CatchUp;
    const LEAVE: Option<Action> = Some(Action::EndStroke);

    fn reduce(&mut self, action: Action, around: &mut Surroundings) -> bool {
        let library = &mut *around.library;
        if !self.sketch.is_stroking() {
            self.follow_other_tabs(library);
        }
        match action {
            Action::CatchUp => {}
            Action::BeginStroke(block) => self.begin_stroke(block, self.sketch.brush),
            Action::BeginErasing(block) => self.begin_stroke(block, Ground::Open),
            Action::StrokeTo(_) | Action::EndStroke if !self.sketch.is_stroking() => return false,
            Action::StrokeTo(block) => self.paint_to(block),
            Action::EndStroke => self.sketch.end_stroke(),
            Action::Step(direction) => self.sketch.step(direction.step().0, direction.step().1),
            Action::PaintAtCursor => self.paint_to(self.sketch.cursor),
            Action::ChooseBrush(ground) => {
                self.sketch.brush = ground;
                library.set_personal(self.player, BRUSH, &(ground as usize).to_string());
            }
            Action::ToggleMirror => {
                self.sketch.is_mirrored ^= true;
                library.set_personal(self.player, MIRROR, if self.sketch.is_mirrored { "yes" } else { "" });
            }
            Action::ChooseEnemies(model, count) => {
                self.edit(|sketch| sketch.choose_enemies(sketch.stage.lineup().with(model, count)))
            }
            Action::ChooseSetup(setup) => {
                self.setup = setup;
                library.set_personal(self.player, TEST_SETUP, &setup.to_string());
            }
            Action::Undo => self.edit(Sketch::undo),
            Action::Redo => self.edit(Sketch::redo),
            Action::NewMap => self.ask_and_load(None, library),
            Action::TestPlay => {
                if let Some(transcript) = self.playable(self.setup, library) {
                    around.effects.push(Effect::Go(Address::practice(GAME, &transcript).hash(GAME)));
                }
            }
            Action::Share => {
                // Whoever opens the link may have nobody to drive a second tank.
                if let Some(transcript) = self.playable(Setup { crew: Crew::One, ..self.setup }, library) {
                    self.dialog =
                        Some(EditorDialog::Link(library.make_link(self.player, GAME, &transcript.into())));
                }
            }
            Action::Show(dialog) => self.show(Some(dialog)),
            Action::CloseDialog => self.show(None),
            Action::TypeName(name) => self.name(name, library),
            Action::Save => match library.stage_named(self.player, &self.typed_name) {
                Some(other) if Some(other.id) != library.draft_origin(self.player) => {
                    self.question = Some(Question::Replace(other.clone()))
                }
                _ => self.save(library),
            },
            Action::Load(saved) => self.ask_and_load(Some(saved), library),
            Action::AskToDelete(saved) => self.question = Some(Question::Delete(saved)),
            Action::Confirm(is_yes) => match self.question.take().filter(|_| is_yes) {
                Some(Question::Replace(_)) => self.save(library),
                Some(Question::Delete(saved)) => library.delete_stage(saved.id),
                Some(Question::Discard(saved)) => self.load(saved, library),
                None => {}
            },
        }
        // Only once a stroke ends: a warning of full storage would move the map under the finger.
        if !self.sketch.is_stroking() && self.sketch.stage != draft(library, self.player) {
            let map = (self.sketch.stage != Stage::EMPTY).then(|| self.sketch.stage.to_string());
            library.set_draft(self.player, map.as_deref());
        }
        true
    }
}

fn setting<T: FromStr>(library: &Library, player: Id, name: &str) -> Option<T> {
    library.personal(player, name)?.parse().ok()
}

impl EditorState {
    pub fn open(library: &Library, player: Id) -> EditorState {
        let mut sketch = Sketch::of(draft(library, player));
        let brush = setting(library, player, BRUSH).and_then(|number: usize| Ground::ALL.get(number));
        sketch.brush = brush.copied().unwrap_or(sketch.brush);
        sketch.is_mirrored = library.personal(player, MIRROR) == Some("yes");
        let last_played = || library.last_variant(player, GAME)?.parse().ok();
        let setup = setting(library, player, TEST_SETUP).or_else(last_played).unwrap_or_default();
        EditorState {
            player,
            sketch,
            typed_name: setting(library, player, NAME).unwrap_or_default(),
            dialog: None,
            question: None,
            refusal: None,
            setup: Setup { is_endless: false, ..setup },
        }
    }

    fn name(&mut self, typed: String, library: &mut Library) {
        library.set_personal(self.player, NAME, &typed);
        self.typed_name = typed;
    }

    fn edit(&mut self, change: impl FnOnce(&mut Sketch)) {
        change(&mut self.sketch);
        self.refusal = None;
    }

    fn begin_stroke(&mut self, block: usize, ground: Ground) {
        self.sketch.begin_stroke(block, ground);
        self.paint_to(block);
    }

    fn show(&mut self, dialog: Option<EditorDialog>) {
        self.dialog = dialog;
        self.refusal = None;
    }

    fn paint_to(&mut self, block: usize) {
        self.refusal = (!self.sketch.paint_to(block)).then_some(Refusal::ReservedBlock);
    }

    /// All of a player's tabs paint one map, so none overwrites another's strokes.
    fn follow_other_tabs(&mut self, library: &mut Library) {
        let latest = stage_in(library.latest_draft(self.player));
        if latest != self.sketch.stage {
            self.sketch.replace(latest);
            self.typed_name = setting(library, self.player, NAME).unwrap_or_default();
        }
    }

    fn ask_and_load(&mut self, saved: Option<SavedStage>, library: &mut Library) {
        if self.sketch.stage == Stage::EMPTY || saved_copy(library, self.player, self.sketch.stage).is_some()
        {
            self.load(saved, library);
        } else {
            self.question = Some(Question::Discard(saved));
        }
    }

    /// `None` for an empty map.
    fn load(&mut self, saved: Option<SavedStage>, library: &mut Library) {
        match saved.as_ref().map_or(Ok(Stage::EMPTY), |saved| saved.map.parse()) {
            Ok(stage) => self.sketch.replace(stage),
            Err(flaw) => return self.refusal = Some(Refusal::Flaw(flaw)),
        }
        library.set_draft_origin(self.player, saved.as_ref().map(|saved| saved.id));
        self.name(saved.map(|saved| saved.name).unwrap_or_default(), library);
        self.show(None);
    }

    /// Says whether the map can be played, and notes the refusal if not.
    fn check(&mut self) -> bool {
        self.refusal = self.sketch.stage.check().err().map(Refusal::Flaw);
        self.refusal.is_none()
    }

    fn save(&mut self, library: &mut Library) {
        if self.check() {
            match library.save_stage(self.player, &self.typed_name, self.sketch.stage.to_string()) {
                Ok(id) => library.set_draft_origin(self.player, Some(id)),
                Err(error) => self.refusal = Some(Refusal::Name(error)),
            }
        }
    }

    fn playable(&mut self, setup: Setup, library: &Library) -> Option<Transcript> {
        let start = Run::<Battle>::deal_on(Course::Single(self.sketch.stage), &mut library.host.dice());
        self.check().then(|| Run::<Battle>::begin(setup, start).transcript())
    }
}
