use yellowline::play::{Playable, Timeline};
use yellowline::random::Random;
use yellowline::rules::{Refusal, Report};

#[derive(Clone)]
struct Stack(Vec<usize>);

impl Playable for Stack {
    type Step = usize;

    fn play(&mut self, step: usize) -> Result<Report, Refusal> {
        if step == 0 {
            return Err(Refusal::Wall);
        }
        self.0.push(step);
        Ok(Report::default())
    }
}

#[test]
fn it_agrees_with_two_plain_stacks() {
    let mut random = Random::new(1, 0);
    let mut timeline = Timeline::new(Stack(Vec::new()), Vec::new());
    let (mut done, mut undone) = (Vec::new(), Vec::new());
    for _ in 0..5000 {
        match random.below(20) {
            0 => {
                let count = random.below(20).min(timeline.past().len());
                timeline.back(count);
                undone.extend(done.drain(done.len() - count..).rev());
            }
            1 => timeline.keep_last(1500),
            2..6 => {
                assert_eq!(timeline.forward().is_some(), !undone.is_empty());
                done.extend(undone.pop());
            }
            6 => assert!(timeline.push(0).is_err()),
            step => {
                timeline.push(step).unwrap();
                done.push(step);
                undone.clear();
            }
        }
        assert_eq!(timeline.now().0, done);
    }
}
