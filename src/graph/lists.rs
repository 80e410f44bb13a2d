//! Many short lists, in one allocation.

use std::ops::Range;

/// Takes a list's index, and an item to put at its end.
pub(super) type Add<'a, T> = &'a mut dyn FnMut(usize, T);

pub(super) struct Lists<T = u32> {
    /// List i is `items[starts[i]..starts[i + 1]]`.
    starts: Box<[u32]>,
    /// All the lists, one after another.
    pub items: Box<[T]>,
}

impl<T: Copy + Default> Lists<T> {
    /// A counting sort. `each_item` is called twice, and must add the same items both times.
    pub fn new(lists: usize, each_item: &dyn Fn(Add<'_, T>)) -> Self {
        // The length of list i is counted two places on. Summing then puts its start one place on,
        // where filling the list turns that into the start of the next.
        let mut starts: Box<[u32]> = vec![0; lists + 2].into();
        each_item(&mut |list, _| starts[list + 2] += 1);
        let mut list = 0;
        while list < lists {
            starts[list + 2] += starts[list + 1];
            list += 1;
        }
        let mut items: Box<[T]> = vec![T::default(); starts[lists + 1] as usize].into();
        each_item(&mut |list, item| {
            items[starts[list + 1] as usize] = item;
            starts[list + 1] += 1;
        });
        debug_assert!(
            starts[lists] as usize == items.len(),
            "`each_item` added other items the second time"
        );
        Self { starts, items }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.starts.len() - 2
    }

    #[inline(always)]
    pub fn get(&self, list: usize) -> &[T] {
        &self.items[self.indices(list)]
    }

    pub fn count_held_bytes(&self) -> u128 {
        (size_of_val(&*self.starts) + size_of_val(&*self.items)) as u128
    }

    /// Where a list lies in `items`.
    #[inline(always)]
    pub fn indices(&self, list: usize) -> Range<usize> {
        self.starts[list] as usize..self.starts[list + 1] as usize
    }
}
