//! Every parser is fed damaged copies of good input. It may refuse; what it accepts must be usable.

use crate::bots::*;
use crate::records::formats::{EXPORT_1, device_holding, games_in, imported, links};
use crate::support::{Device, damage, sit};
use base64ct::{Base64UrlUnpadded, Encoding};
use bullpen::records::link::{self, LinkError};
use bullpen::records::{Address, Library};
use bullpen::rules::blocks::Blocks;
use bullpen::rules::eggs::{self, mbf};
use bullpen::rules::realtime::{MAX_TICKS, Replay, Run, Simulation, Tape};
use bullpen::rules::tanks::{Battle, Course, Stage};
use bullpen::rules::{Dice, GAMES, GameOutcome, ParseError, Rules, Transcript, numbers};

/// Does what the scoreboard, the menu and the export do.
fn look_at_everything(device: &Device, library: &mut Library) {
    for &game in GAMES {
        for mode in library.standings().modes(game) {
            assert_eq!(library.standings().ranking(&mode).len(), library.players().all().len());
        }
    }
    imported(&device.export(library));
}

#[test]
fn a_damaged_save_is_kept_and_costs_only_itself() {
    let (mut dice, sound) = (Dice::new(1), device_holding(EXPORT_1).snapshot());
    for (key, value) in sound.iter().cycle().take(1500) {
        let device = Device::new();
        device.values.replace(sound.clone());
        device.values.borrow_mut().insert(key.clone(), damage(value, &mut dice));
        let (before, mut library) = (device.snapshot(), device.tab());
        look_at_everything(&device, &mut library);
        assert!(library.health().unreadable <= 1);
        assert!(key.contains("player") || games_in(&device, &mut library).len() >= 14);
        let (after, rows) = (device.snapshot(), device.database.rows.borrow());
        let is_archived = |key: &str| rows.contains_key(&key["bullpen.".len()..]);
        let is_spent = |key: &str| {
            key.starts_with("bullpen.open.") && !after.contains_key(key) && library.health().unreadable == 0
        };
        assert!(
            before
                .iter()
                .all(|(key, value)| after.get(key) == Some(value) || is_archived(key) || is_spent(key)),
            "{key}"
        );
    }
}

#[test]
fn a_damaged_export_is_refused_whole_or_usable() {
    let (mut dice, mut refused) = (Dice::new(2), 0);
    // Without the replays, which would soak up nearly all the damage.
    let lines: Vec<&str> = EXPORT_1.lines().filter(|line| line.len() < 400).collect();
    for _ in 0..2000 {
        let device = Device::new();
        let mut library = device.tab();
        match device.import(&mut library, &damage(&lines.join("\n"), &mut dice)) {
            Ok(_) => look_at_everything(&device, &mut library),
            Err(_) => {
                refused += 1;
                assert_eq!(
                    (device.count_of(""), library.players().all().len(), device.database.rows.borrow().len()),
                    (0, 0, 1)
                );
            }
        }
    }
    assert!((1000..2000).contains(&refused), "{refused}");
}

#[test]
fn a_damaged_link_never_opens_another_game() {
    let (mut dice, mut opened) = (Dice::new(3), 0);
    for (game, token, _) in links() {
        let sound = link::decode(game, &token).unwrap();
        for _ in 0..200 {
            if let Ok(link) = link::decode(game, &damage(&token, &mut dice)) {
                assert_eq!(link, sound);
                opened += 1;
            }
        }
    }
    // Such as those that only gained a blank, or a stop at their end.
    assert!(opened > 50, "{opened}");
}

/// A transcript that is accepted means one game: written out and read again, it is the same, with
/// the same end. Damage to the moves leaves the start alone. `check` holds it against its text.
fn damaged_transcripts<R: Rules>(rounds: usize, check: fn(&R, &Transcript)) {
    let (mut dice, mut accepted, mut refused) = (Dice::new(4), 0, 0);
    let device = device_holding(EXPORT_1);
    for record in games_in(&device, &mut device.tab()).iter().filter(|record| record.game == R::GAME) {
        for round in 0..rounds {
            let mut damaged = record.transcript.clone();
            let part = [&mut damaged.variant, &mut damaged.start, &mut damaged.moves]
                .into_iter()
                .nth(round % 3)
                .unwrap();
            *part = damage(part, &mut dice);
            let Ok(game) = R::read(&damaged) else {
                assert!(R::check(&damaged).is_err(), "{damaged:?}");
                refused += 1;
                continue;
            };
            accepted += 1;
            let (written, again) = (game.transcript(), R::read(&game.transcript()).unwrap());
            assert_eq!((again.transcript(), again.outcome()), (written.clone(), game.outcome()));
            assert!(round % 3 != 2 || written.begins_like(&record.transcript));
            assert!(
                written != record.transcript
                    || game.outcome().map(|outcome| outcome.to_stored()) == record.outcome().cloned()
            );
            check(&game, &damaged);
        }
    }
    assert!(accepted > rounds / 20 && refused > rounds / 2, "{accepted} accepted, {refused} refused");
}

fn replays_to_its_own_end<S: Simulation>(run: &Run<S>, _: &Transcript) {
    let mut replay = Replay::of(run);
    replay.seek(run.tape().last_moment());
    assert_eq!(replay.world().standing(), run.world().standing());
}

/// This is also what a link holds that was damaged before it was sealed.
#[test]
fn a_damaged_transcript_is_refused_or_plays_as_it_reads() {
    damaged_transcripts::<numbers::Round>(900, |round, damaged| {
        let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
        let guesses: String = round.clues().iter().map(|clue| clue.guess.to_string()).collect();
        assert_eq!((round.secret().to_string(), guesses), (digits(&damaged.start), digits(&damaged.moves)));
    });
    damaged_transcripts::<eggs::Round>(900, |round, damaged| {
        assert_eq!(round.clicks().len(), damaged.moves.split_whitespace().count());
        let is_open = |cell: &usize| matches!(round.cells()[*cell], eggs::Cell::Open(_));
        assert!((0..round.cells().len()).filter(is_open).all(|cell| !round.field().unwrap().is_bone(cell)));
    });
    damaged_transcripts::<Run<Blocks>>(90, replays_to_its_own_end);
    damaged_transcripts::<Run<Battle>>(90, replays_to_its_own_end);
}

#[test]
fn any_bytes_are_a_replay_that_seeks_to_its_own_end() {
    fn play_any_bytes<S: Simulation>(variant: &str, start: &str, dice: &mut Dice) {
        let limit = [20, 256][dice.below(2)];
        let bytes: Vec<u8> = (0..dice.below(300)).map(|_| dice.below(limit) as u8).collect();
        let moves = Base64UrlUnpadded::encode_string(&bytes);
        let transcript = Transcript { variant: variant.into(), start: start.into(), moves };
        replays_to_its_own_end(&Run::<S>::read(&transcript).unwrap(), &transcript);
    }
    let mut dice = Dice::new(5);
    for _ in 0..100 {
        play_any_bytes::<Blocks>("practice", "1:7", &mut dice);
        play_any_bytes::<Battle>("hard-2", "1:7:12", &mut dice);
    }
    let endless = Base64UrlUnpadded::encode_string(&vec![255; MAX_TICKS as usize / 255 + 1]);
    assert_eq!(endless.parse::<Tape>(), Err(ParseError::TooLong));
}

#[test]
fn a_damaged_field_file_is_refused_or_playable() {
    let (mut dice, mut accepted) = (Dice::new(6), 0);
    let file = mbf::write(&eggs::deal_ordinary(eggs::Size::PRESETS[0], 0, &mut dice));
    for _ in 0..20_000 {
        let mut bytes = file.clone();
        let (place, limit) = (dice.below(file.len()), [10, 256][dice.below(2)]);
        bytes[place] = dice.below(limit) as u8;
        bytes.truncate(dice.below(8 * file.len()));
        if let Ok(field) = mbf::read(&bytes) {
            assert_eq!(mbf::read(&mbf::write(&field)).as_ref(), Ok(&field));
            let variant = eggs::Variant { size: field.size(), dealing: eggs::Dealing::Ordinary };
            let round = eggs::Round::begin(variant, Some(field));
            assert_eq!(eggs::Round::read(&round.transcript()), Ok(round));
            accepted += 1;
        }
    }
    assert!((1000..19_000).contains(&accepted), "{accepted}");
}

#[test]
fn a_damaged_stage_is_refused_or_playable() {
    let (mut dice, mut accepted) = (Dice::new(7), 0);
    for number in (1..=12).cycle().take(3000) {
        let Ok(stage) = damage(&Stage::campaign(number).to_string(), &mut dice).parse::<Stage>() else {
            continue;
        };
        let expected = stage.check().map(|()| Course::Single(stage)).map_err(|_| ParseError::IllegalStart);
        assert_eq!(stage.to_string().parse(), expected);
        accepted += 1;
    }
    assert!((100..2900).contains(&accepted), "{accepted}");
}

#[test]
fn a_replay_past_the_length_limit_is_too_long_and_not_damaged() {
    fn read<R: Rules>(variant: &str, start: &str) -> Option<LinkError> {
        let transcript = Transcript { variant: variant.into(), start: start.into(), moves: "_".repeat(3392) };
        link::read::<R>(&link::encode(R::GAME, &transcript.into())).err()
    }
    assert_eq!(
        [read::<Run<Blocks>>("sprint", "1:7"), read::<Run<Battle>>("easy-1", "1:7:1")],
        [Some(LinkError::TooLong); 2]
    );
}

#[test]
fn a_game_that_its_rules_refuse_is_reported_and_kept_once_it_is_opened() {
    for (start, stays_in_place) in [("2:x", false), ("99:7", true)] {
        let device = Device::new();
        let mut library = device.tab();
        let ann = sit(&mut library, "Ann");
        let mut game = open::<Run<Blocks>>(&mut library, ann, &Address::Current);
        play_a_little(&mut game, &mut library);
        let key = format!("bullpen.open.{}", game.record().id);
        let refused = device.snapshot()[&key].replace(&game.record().transcript.start, start);
        device.values.borrow_mut().insert(key.clone(), refused.clone());

        let mut library = device.tab();
        assert_eq!(library.health().unreadable, 0);
        let fresh = open::<Run<Blocks>>(&mut library, ann, &Address::Current);
        assert!(fresh.record().id != game.record().id && library.health().unreadable == 1);
        assert!(library.attempts().unfinished(ann, Blocks::GAME).is_empty());
        assert!(device.snapshot().values().any(|value| *value == refused));
        assert_eq!(device.snapshot().contains_key(&key), stays_in_place);
        assert_eq!(imported(&device.export(&mut library)).1.unfinished, 0);
    }
}
