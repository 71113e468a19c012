//! The way from `self` to a value, by which the estimate finds that value's bound in the schema.

use std::cell::RefCell;
use std::rc::Rc;

use crate::structural::cel::declared::Declared;

/// It has two flaws of the server's, since they decide which CRDs that accepts.
///
/// The first step is taken for `self`, whatever it is. And the steps are held in a Go slice, so two
/// ways that go on from one overwrite each other's next step, unless the slice had to grow.
#[derive(Clone, Default)]
pub(super) struct Trail<'a> {
    steps: Rc<RefCell<Vec<&'a str>>>,
    length: usize,
}

impl<'a> Trail<'a> {
    pub(super) fn then(&self, step: &'a str) -> Self {
        let length = self.length;
        let steps = match length == 0 || length.is_power_of_two() {
            true => Rc::new(self.steps.borrow()[..length].to_vec().into()),
            false => Rc::clone(&self.steps),
        };
        {
            let mut steps = steps.borrow_mut();
            match steps.get_mut(length) {
                Some(taken) => *taken = step,
                None => steps.push(step),
            }
        }
        let length = length + 1;
        Self { steps, length }
    }

    /// The bound of the value at its end.
    pub(super) fn most(&self, own: Declared<'_>) -> Option<u64> {
        self.end(own).map(Declared::most)
    }

    /// The bound of that value's items.
    pub(super) fn most_of_item(&self, own: Declared<'_>) -> Option<u64> {
        self.end(own)?.element().map(Declared::most)
    }

    fn end<'b>(&self, own: Declared<'b>) -> Option<Declared<'b>> {
        let steps = self.steps.borrow();
        let mut steps = steps.get(1..self.length)?.iter();
        steps.try_fold(own, |at, step| match *step {
            "@items" => at.element(),
            "@keys" => at.key(),
            name => at.field(name),
        })
    }
}
