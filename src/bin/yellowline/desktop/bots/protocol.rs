//! The lines that go to a bot, and those that come back.

use serde::{Deserialize, Serialize, Serializer};
use yellowline::bots::{Fault, Order, Situation};
use yellowline::level::{Moves, Stencil, quoted};
use yellowline::rules::{Board, Ending, Event, Fate, Kind, Plan, Pos, Predator};

/// A plan is only drawn, and the rest of a longer one is dropped.
const MOST_PLANNED: usize = 20_000;

/// A place as JSON has it: `[x, y]`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pair(i32, i32);

impl From<Pos> for Pair {
    fn from(pos: Pos) -> Self {
        Self(pos.x, pos.y)
    }
}

impl From<Pair> for Pos {
    fn from(Pair(x, y): Pair) -> Self {
        Self::new(x, y)
    }
}

#[derive(Serialize)]
pub struct Hunter {
    at: Pair,
    #[serde(serialize_with = "as_text")]
    kind: Kind,
}

impl From<&Predator> for Hunter {
    fn from(predator: &Predator) -> Self {
        Self { at: predator.at().into(), kind: predator.kind() }
    }
}

/// What follows the turn and the rows.
#[derive(Serialize)]
struct Question<'a> {
    prey: Pair,
    predators: Vec<Hunter>,
    ids: Vec<usize>,
    last_move: Option<Moves>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plans: Option<Vec<Dots<'a>>>,
}

#[derive(Serialize)]
struct Dots<'a> {
    #[serde(serialize_with = "as_pairs")]
    steps: &'a [Pos],
    ending: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dash_in: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lane: Option<Vec<Pair>>,
}

impl<'a> Dots<'a> {
    fn new((plan, predator): (&'a Plan, &Predator)) -> Self {
        let ending = plan.ending.map(|ending| match ending {
            Ending::Reaches => "reaches",
            Ending::Stuck => "stuck",
            Ending::Misses => "misses",
            Ending::Lost(Fate::Pit) => "pit",
            Ending::Lost(Fate::Crash) => "crash",
            Ending::Lost(Fate::Flattened) => "flattened",
        });
        let lane = predator.wind_up().map(|_| predator.path().clone().map(Pair::from).collect());
        Self { steps: &plan.walked, ending, dash_in: predator.wind_up(), lane }
    }
}

fn as_text<S: Serializer>(kind: &Kind, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(kind)
}

fn as_pairs<S: Serializer>(tiles: &[Pos], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(tiles.iter().copied().map(Pair::from))
}

/// Writes the lines for one bot.
#[derive(Default)]
pub struct Questioner {
    stencil: Option<Stencil>,
}

impl Questioner {
    pub fn write(&mut self, line: &mut Vec<u8>, situation: &Situation, plans: Option<&[Plan]>) {
        let Situation { turn, board, .. } = *situation;
        self.stencil.take_if(|it| !it.fits(board));
        // No glyph needs an escape, and looking for one would take longer than all the rest.
        let stencil =
            self.stencil.get_or_insert_with(|| Stencil::new(board.terrain().grid(), r#"",""#));
        line.extend(format!(r#"{{"turn":{turn},"rows":[""#).as_bytes());
        stencil.write_board(board, line);
        line.extend(br#""],"ground":[""#);
        stencil.write_ground(board, line);
        line.extend(br#""]"#);
        let brace = line.len();
        serde_json::to_writer(&mut *line, &question(situation, plans))
            .expect("memory takes any JSON");
        line[brace] = b',';
    }
}

fn question<'a>(situation: &Situation, plans: Option<&'a [Plan]>) -> Question<'a> {
    let Situation { board, last_move, refusal, .. } = *situation;
    Question {
        prey: board.prey().into(),
        predators: board.predators().iter().map(Hunter::from).collect(),
        ids: board.predators().iter().map(Predator::id).collect(),
        last_move: last_move.map(|event| Moves(vec![event])),
        refused: refusal.map(|it| it.to_string()),
        plans: plans.map(|plans| plans.iter().zip(board.predators()).map(Dots::new).collect()),
    }
}

pub fn read_move(answer: &str) -> Result<Event, Fault> {
    // A bot that reads JSON is apt to answer in it.
    match bare(answer).trim_matches('"').parse::<Moves>().as_ref().map(|it| &it.0[..]) {
        Ok(&[turn]) => Ok(turn),
        _ => Err(nonsense(answer, "one of U, D, L and R, or . to wait")),
    }
}

/// A predator bot's answer.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Steps {
    steps: Vec<Pair>,
    #[serde(default)]
    plans: Vec<Vec<Pair>>,
}

pub fn read_orders(answer: &str, board: &Board) -> Result<Vec<Order>, Fault> {
    let example = r#"JSON such as {"steps": [[2, 0]]}: a pair of whole numbers for each predator, and no other field but "plans""#;
    let Steps { steps, plans } =
        serde_json::from_str(bare(answer)).map_err(|_| nonsense(answer, example))?;
    let count = board.predators().len();
    if steps.len() != count || plans.len() > count {
        let (steps, plans) = (steps.len(), plans.len());
        return Err(Fault(format!(
            "it gave {steps} steps and {plans} plans, and the number of predators is {count}. Give one step \
            for each that is left; one that is to stay gets its own tile"
        )));
    }
    let plans = plans.into_iter().chain(std::iter::repeat_with(Vec::new));
    let order = |((predator, step), plan): ((_, Pair), Vec<Pair>)| Order {
        plan: plan.into_iter().take(MOST_PLANNED / count).map(Pos::from).collect(),
        ..Order::new(predator, step.into())
    };
    Ok(board.predators().iter().zip(steps).zip(plans).map(order).collect())
}

fn bare(answer: &str) -> &str {
    answer.trim_start_matches('\u{feff}').trim()
}

fn nonsense(answer: &str, wanted: &str) -> Fault {
    Fault(format!(
        "it answered {}. Answer with {wanted}, and write notes to standard error",
        quoted(bare(answer))
    ))
}
