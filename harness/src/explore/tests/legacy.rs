//! What the model leaves open around the legacy stream.

use super::super::operations::Role::{self, Event, Pool, Stream, To};
use super::{LEGACY, after};

#[test]
fn work_on_the_legacy_stream_orders_two_others_and_an_allocation_does_not() {
    let is_ordered_by = |between: (&str, &[(Role, u32)])| {
        let steps: [(&str, &[_]); 8] = [
            ("create-stream", &[]),
            ("create-stream", &[]),
            ("allocate", &[]),
            ("allocate", &[]),
            ("create-pool", &[]),
            ("fill", &[(To, 2), (Stream, 0)]),
            between,
            ("fill", &[(To, 2), (Stream, 1)]),
        ];
        after(&steps).is_some()
    };
    assert!(is_ordered_by(("fill", &[(To, 3), (Stream, LEGACY)])));
    assert!(!is_ordered_by(("allocate-from-pool", &[(Pool, 4), (Stream, LEGACY)])));
}

#[test]
fn an_event_is_not_asked_to_end_with_its_stream_beside_legacy_work() {
    let may_ask = |filled_on: u32, wait: (&str, &[(Role, u32)])| {
        let steps: [(&str, &[_]); 7] = [
            ("create-stream", &[]),
            ("create-event", &[]),
            ("allocate", &[]),
            ("fill", &[(To, 2), (Stream, filled_on)]),
            ("record", &[(Event, 1), (Stream, 0)]),
            wait,
            ("query-idle-event", &[(Event, 1)]),
        ];
        after(&steps).is_some()
    };
    assert!(may_ask(0, ("synchronize-stream", &[(Stream, 0)])));
    assert!(!may_ask(LEGACY, ("synchronize-stream", &[(Stream, 0)])));
    assert!(may_ask(LEGACY, ("synchronize-device", &[])));
}
