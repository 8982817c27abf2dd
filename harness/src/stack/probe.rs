//! The first worker's look at the stack: chooses a runtime, and learns what the device has.

use std::collections::BTreeMap;
use std::ffi::CStr;

use serde::{Deserialize, Serialize};

use super::load::{Library, Loader, not_a_library};
use super::loaded::{LoadedStack, Symbols};
use super::second::SecondRuntimes;
use super::setup::{Setup, Source};
use super::{lookup, partial};
use crate::case::Facts;
use crate::catalog::{Api, Headers, Version};
use crate::host::{self, Candidate, Problem};
use crate::record::{self, Lookup};

/// What the probe learned of a usable stack.
#[derive(Debug, Serialize, Deserialize)]
pub struct Probed {
    pub described: record::Stack,
    pub facts: Facts,
    /// What later workers load, with nothing left to choose.
    pub setup: Setup,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Unusable {
    /// As far as the probe got.
    pub described: Option<record::Stack>,
    pub problem: Problem,
}

/// Loads and starts the stack, and adds what it finds to the description of the host.
///
/// # Safety
///
/// As for [`Stack::load`](super::Stack::load). It may fork, so no other thread may be loading libraries.
pub unsafe fn probe(
    setup: &Setup,
    mut described: record::Stack,
) -> Result<(LoadedStack, Probed), Box<Unusable>> {
    let mut setup = setup.clone();
    // SAFETY: the caller's promise.
    let started = unsafe { start(&mut setup, &mut described) }.and_then(|(stack, versions)| {
        let facts = describe_device(&stack, versions, &mut described)
            .map_err(|problem| stack.name_all_missing(problem))?;
        Ok((stack, facts))
    });
    match started {
        Ok((stack, facts)) => Ok((stack, Probed { described, facts, setup })),
        Err(problem) => Err(Box::new(Unusable { described: Some(described), problem })),
    }
}

/// Also gives the driver's version and the runtime's.
unsafe fn start(
    setup: &mut Setup,
    described: &mut record::Stack,
) -> Result<(LoadedStack, [Version; 2]), Problem> {
    let asked = setup.clone();
    let Source::Libraries { driver: given, runtimes, runtime_given } = &mut setup.source else {
        let stack = LoadedStack::new(Symbols::Simulator, &asked);
        let version = crate::simulator::VERSION;
        let library = record::Library {
            path: "simulator".into(),
            version,
            release: None,
            origin: "--simulate".into(),
        };
        (described.driver, described.runtime) = (Some(library.clone()), Some(library));
        stack.init()?;
        return Ok((stack, [version; 2]));
    };
    // SAFETY: the caller vouches for the libraries.
    let loader = unsafe { Loader::new(&asked) }?;
    described.warnings.extend(asked.approach.preload_warnings());
    let library = loader.driver(given.as_ref())?;
    if asked.approach.route.lookup == Lookup::ProcAddress && !lookup::has_proc_address(&library) {
        let why = "it has no cuGetProcAddress, which --lookup proc-address needs";
        return Err(not_a_library(Api::Driver, &library.mapped, why.into()));
    }
    let with_runtime =
        |runtime| LoadedStack::new(Symbols::Libraries { driver: library.clone(), runtime }, &asked);
    let driver_only = with_runtime(None);
    let reported = driver_only
        .driver_version()
        .map_err(|refusal| driver_only.name_all_missing(refusal.into()))?;
    let driver = version_of(Api::Driver, &library, reported)?;
    described.driver =
        Some(entry(&library, driver, given.as_ref().map_or("the loader", |given| &given.origin)));

    if !asked.has_runtime() {
        let headers = Headers::for_version(driver).unwrap_or(Headers::newest());
        described.interposers =
            loader.interposers.describe(headers, |function| driver_only.address_of(function));
        setup.approach.second_runtimes.clear();
        driver_only.init()?;
        return Ok((driver_only, [driver, headers.version()]));
    }

    let describe = |candidate: &Candidate| {
        Ok(examine_runtime(loader.private_runtime(candidate)?, candidate, driver, with_runtime)?.1)
    };
    // SAFETY: the child only loads libraries, which the caller says that no other thread is doing.
    let second_runtimes =
        unsafe { SecondRuntimes::take(&asked.approach.second_runtimes, describe) };
    let (mut chosen, mut rejected) = (None, Vec::new());
    for candidate in runtimes.iter() {
        // Interposers wrap the first candidate, which the worker was started with.
        let library = if rejected.is_empty() {
            loader.runtime(candidate)
        } else {
            loader.private_runtime(candidate)
        };
        match library.and_then(|library| examine_runtime(library, candidate, driver, with_runtime))
        {
            Ok(found) => {
                chosen = Some((candidate.clone(), found));
                break;
            }
            Err(problem) => rejected.push((candidate, problem)),
        }
    }
    let Some((candidate, (stack, runtime))) = chosen else {
        if *runtime_given && let Some((_, problem)) = rejected.first() {
            return Err(problem.clone());
        }
        // A missing GPU matters more than a missing runtime.
        driver_only.init()?;
        let why = |(candidate, problem): &(&Candidate, Problem)| {
            (candidate.path.display().to_string(), briefly(problem))
        };
        return Err(Problem::NoRuntime {
            driver: Some(driver),
            rejected: rejected.iter().map(why).collect(),
        });
    };
    let versions = [driver, runtime.version];
    described.warnings.extend(warnings(versions));
    described.runtime = Some(runtime.clone());
    let headers = Headers::for_version(runtime.version).expect("its version has been examined");
    described.interposers =
        loader.interposers.describe(headers, |function| stack.address_of(function));
    let second = match second_runtimes.choose(&runtime) {
        Ok(second) => Some(second),
        Err(problem) if asked.approach.second_given => {
            let how = "loading the second runtime crashed".into();
            return Err(problem.unwrap_or(Problem::Died { how }));
        }
        Err(_) => (!candidate.is_linked()).then(|| (candidate.clone(), runtime)),
    };
    let (second, found) = second.unzip();
    (setup.approach.second_runtimes, described.second_runtime) = (Vec::from_iter(second), found);
    *runtimes = vec![candidate];
    stack.init()?;
    Ok((stack, versions))
}

fn examine_runtime(
    library: Library,
    candidate: &Candidate,
    driver: Version,
    stack: impl Fn(Option<Library>) -> LoadedStack,
) -> Result<(LoadedStack, record::Library), Problem> {
    let path = candidate.path.display().to_string();
    let stack = stack(Some(library.clone()));
    let version = version_of(Api::Runtime, &library, stack.runtime_version()?)?;
    if Headers::for_version(version).is_none() {
        Err(Problem::UnknownRuntime { path, version })
    } else if version.major > driver.major {
        Err(Problem::RuntimeTooNew { path, runtime: version, driver })
    } else {
        Ok((stack, entry(&library, version, &candidate.origin)))
    }
}

fn version_of(api: Api, library: &Library, number: u32) -> Result<Version, Problem> {
    Version::from_reported(number).ok_or_else(|| {
        let why = format!("it gives {} as its version, which is no CUDA version", number as i32);
        not_a_library(api, &library.mapped, why)
    })
}

fn briefly(problem: &Problem) -> String {
    match problem {
        Problem::NotALibrary { error, .. } => error.clone(),
        Problem::UnknownRuntime { version, .. } => format!("CUDA {version} is not in the catalog"),
        Problem::RuntimeTooNew { runtime, .. } => format!("CUDA {runtime} needs a newer driver"),
        other => host::explain(other).lines().next().unwrap_or_default().to_owned(),
    }
}

fn entry(library: &Library, version: Version, origin: &str) -> record::Library {
    let release = host::release_in_name(&library.mapped);
    record::Library {
        path: library.mapped.display().to_string(),
        version,
        release,
        origin: origin.to_owned(),
    }
}

fn warnings([driver, runtime]: [Version; 2]) -> impl Iterator<Item = String> {
    let known =
        Headers::for_version(runtime).map(Headers::version).filter(|&known| known != runtime);
    let unknown = known.map(|known| {
        format!("runtime {runtime} is not in the catalog, so it is called as if it were {known}")
    });
    let ahead = (runtime > driver).then(|| {
        format!("runtime {runtime} is newer than driver {driver}, so its newest functions skip")
    });
    unknown.into_iter().chain(ahead)
}

fn describe_device(
    stack: &LoadedStack,
    [driver, runtime]: [Version; 2],
    described: &mut record::Stack,
) -> Result<Facts, Problem> {
    described.devices = stack.device_count()?;
    if described.devices == 0 {
        return Err(Problem::NoSuchDevice { index: 0, count: 0 });
    }
    if stack.has_runtime() {
        stack.runtime_device_count()?;
    }
    let known = Headers::newest().enumeration("CUdevice_attribute");
    // The highest value only marks the end.
    let end = known.values.iter().map(|&(_, number)| number as i32).max().unwrap_or(0);
    let answer = |number| Some((number, stack.device_attribute(number).ok()?));
    let attributes: BTreeMap<_, _> = (1..end).filter_map(answer).collect();
    let attribute = |name: &str| {
        let number = known.values.iter().find(|(known, _)| known.ends_with(name))?.1;
        attributes.get(&(number as i32))
    };
    let compute_capability =
        match (attribute("COMPUTE_CAPABILITY_MAJOR"), attribute("COMPUTE_CAPABILITY_MINOR")) {
            (Some(major), Some(minor)) => format!("{major}.{minor}"),
            _ => "unknown".to_owned(),
        };
    let name = match stack.device_name() {
        Err(refusal) if refusal.is_not_implemented() => "unknown".to_owned(),
        name => CStr::from_bytes_until_nul(name?.as_flattened())
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned(),
    };
    let uuid = stack.device_uuid().map_or("unknown".to_owned(), uuid_text);
    described.gpu = Some(record::Gpu { index: 0, name, uuid, compute_capability });

    let platform = described.platform.clone();
    let mut facts = Facts {
        driver,
        runtime,
        devices: described.devices,
        attributes,
        platform,
        simulated: stack.is_simulated(),
        second_runtime: described.second_runtime.as_ref().map(|second| second.version),
        per_thread: stack.route.default_stream == record::DefaultStream::PerThread,
    };
    if !stack.has_runtime() {
        facts.note_no_runtime();
    }
    if described.runtime.as_ref().is_some_and(|runtime| runtime.path == host::LINKED) {
        facts.platform.push(Facts::LINKED_RUNTIME.into());
    }
    described.warnings.extend(partial::note_missing(stack, &mut facts));
    described.warnings.extend(partial::drivers_behind(described));
    described.capabilities = facts.capabilities();
    Ok(facts)
}

/// As `nvidia-smi -L` writes it.
pub fn uuid_text(uuid: [u8; 16]) -> String {
    let hex = format!("{:032x}", u128::from_be_bytes(uuid));
    format!("GPU-{}-{}-{}-{}-{}", &hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..])
}
