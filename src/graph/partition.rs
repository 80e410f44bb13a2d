//! A partition of states that can be refined in time proportional to the states that are named.

/// The class of a state that is in none.
pub(crate) const DEAD: u32 = u32::MAX;

/// A class is `members[start..end]`. During a split its marked members come first.
#[derive(Clone, Copy)]
struct Class {
    start: usize,
    marked: usize,
    end: usize,
}

pub(super) struct Partition {
    members: Vec<u32>,
    /// Each state's index in `members`.
    place: Vec<u32>,
    pub class_of: Vec<u32>,
    classes: Vec<Class>,
    /// The classes with a marked member.
    touched: Vec<u32>,
}

impl Partition {
    /// One class of `members`, out of `states` in all.
    pub fn new(members: Vec<u32>, states: usize) -> Self {
        let mut place = vec![0; states];
        let mut class_of = vec![DEAD; states];
        for (index, &state) in members.iter().enumerate() {
            place[state as usize] = index as u32;
            class_of[state as usize] = 0;
        }
        let classes = vec![Class { start: 0, marked: 0, end: members.len() }];
        Self { members, place, class_of, classes, touched: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.classes.len()
    }

    /// Whether each member has a class of its own.
    pub fn is_discrete(&self) -> bool {
        self.classes.len() >= self.members.len()
    }

    pub fn members(&self, class: usize) -> &[u32] {
        let Class { start, end, .. } = self.classes[class];
        &self.members[start..end]
    }

    /// Marks a state that is not yet marked.
    pub fn mark(&mut self, state: u32) {
        let number = self.class_of[state as usize];
        let class = &mut self.classes[number as usize];
        if class.marked == 0 {
            self.touched.push(number);
        }
        // It changes places with the class's first unmarked member.
        let from = self.place[state as usize];
        let to = class.start + class.marked;
        debug_assert!(from as usize >= to, "the state is marked already");
        let displaced = self.members[to];
        self.members.swap(from as usize, to);
        self.place[displaced as usize] = from;
        self.place[state as usize] = to as u32;
        class.marked += 1;
    }

    /// Parts the marked states of each class from the rest. The smaller half gets the new number,
    /// so a state is renumbered at most log₂(states) times.
    pub fn split(&mut self) {
        while let Some(number) = self.touched.pop() {
            let Class { start, marked, end } = self.classes[number as usize];
            let middle = start + marked;
            let mut larger = Class { start, marked: 0, end: middle };
            let mut smaller = Class { start: middle, marked: 0, end };
            if marked < end - middle {
                (larger, smaller) = (smaller, larger);
            }
            self.classes[number as usize] = larger;
            // If every member was marked, the smaller half is empty.
            if middle < end {
                for &state in &self.members[smaller.start..smaller.end] {
                    self.class_of[state as usize] = self.classes.len() as u32;
                }
                self.classes.push(smaller);
            }
        }
    }
}
