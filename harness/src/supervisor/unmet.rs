//! Says when a fault of `--inject` lies where the run does not go, so that its passing means nothing.

use super::Supervisor;
use crate::catalog::Headers;
use crate::plan::{Plan, Variant};
use crate::program;
use crate::stack::PlantedFault;

impl Supervisor {
    pub(crate) fn warn_of_unmet_faults(&mut self, plan: &Plan) {
        for fault in &self.launcher.faults {
            if !plan.variants.iter().any(|variant| self.meets(plan, variant, fault)) {
                self.stack.warnings.push(format!(
                    "no step of the variants that can run calls {}, so the fault planted in it may change nothing",
                    fault.function
                ));
            }
        }
    }

    fn meets(&self, plan: &Plan, variant: &Variant, fault: &PlantedFault) -> bool {
        let headers = Headers::for_version(self.facts.runtime).unwrap_or(Headers::newest());
        plan.lack(variant, &self.facts).is_none()
            && program::fit(&plan.expand(variant).scenario, variant.mix, &self.facts)
                .is_ok_and(|it| it.calls.iter().any(|call| fault.is_in(call.function, headers)))
    }
}
