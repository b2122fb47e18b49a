//! What `; strict` in a problem file asks of the problem and its solution.

use crate::catalog::Problem;
use crate::judge::rustc::Warnings;
use crate::judge::Program;

/// What a shell gives a program.
const SHELL_STACK_MEGABYTES: u32 = 8;

impl Problem {
    /// Sets the terms for the problem's own solution, however that was built. A strict solution gets
    /// only a shell's stack, and must print exact bytes.
    pub fn on_its_terms(&self, solution: Program) -> Program {
        if !self.offer.strict {
            return solution;
        }
        solution.with_a_stack_of(SHELL_STACK_MEGABYTES).printing_exact_bytes()
    }

    pub(crate) fn warnings(&self) -> Warnings {
        if self.offer.strict {
            Warnings::Denied
        } else {
            Warnings::Allowed
        }
    }

    /// Whether `cat` must make a paste of it that any judge takes: short, and in plain ASCII.
    pub(crate) fn pastes_by_cat(&self) -> bool {
        self.offer.strict
    }

    /// A user's solution may not, since two runs at once might share a scratch file.
    pub(crate) fn may_run_side_by_side(&self) -> bool {
        self.offer.strict
    }

    /// Whether the problem is meant as a model, as the fourteen are. Its header, its reasons, its
    /// games and its generators are then tested for their quality too, and the benchmark times it.
    pub fn is_a_model(&self) -> bool {
        self.offer.strict
    }
}
