//! Why a stack cannot be used, and what to do about it.

use nix::errno::Errno;
use nix::unistd::{AccessFlags, access};
use serde::{Deserialize, Serialize};

use super::machine::Machine;
use super::{library, platform, search};
use crate::catalog::{Api, Version};

/// What a worker found when it could not start a stack.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Problem {
    /// The loader did not find `libcuda.so.1`, or could not load it.
    NoDriver {
        error: String,
    },
    /// The file does not load, or lacks the API's basic symbols.
    NotALibrary {
        api: Api,
        path: String,
        error: String,
    },
    /// No runtime was found, or each was rejected: its path, and why.
    NoRuntime {
        driver: Option<Version>,
        rejected: Vec<(String, String)>,
    },
    /// The catalog does not know the runtime's major version.
    UnknownRuntime {
        path: String,
        version: Version,
    },
    RuntimeTooNew {
        path: String,
        runtime: Version,
        driver: Version,
    },
    /// A call that starts CUDA returned this status, whose name may be empty.
    CallFailed {
        function: String,
        status: i32,
        name: String,
    },
    NoSuchDevice {
        index: u32,
        count: u32,
    },
    /// The runtime would use another driver, because the given one's soname is not `libcuda.so.1`.
    OtherDriver {
        given: String,
        mapped: String,
    },
    /// The loader passed over a library that `--preload` names.
    NotPreloaded {
        path: String,
    },
    /// The worker crashed or hung while starting.
    Died {
        how: String,
    },
}

impl Problem {
    /// Whether it lies with the runtime alone, so that the driver could serve another.
    pub fn blames_runtime(&self) -> bool {
        const DRIVER_TOO_OLD: [i32; 2] = [35, 36];
        match self {
            Self::NotALibrary { api, .. } => *api == Api::Runtime,
            Self::UnknownRuntime { .. } | Self::RuntimeTooNew { .. } => true,
            Self::CallFailed { function, status, .. } => {
                function.starts_with("cuda") && DRIVER_TOO_OLD.contains(status)
            }
            _ => false,
        }
    }
}

const SIMULATE: &str = "To try the harness or a case with no GPU, add --simulate.";

pub fn explain(machine: &Machine, problem: &Problem) -> String {
    let lines = match problem {
        Problem::NoDriver { error } => {
            [vec![format!("No CUDA driver could be loaded: {error}")], no_driver(machine)].concat()
        }
        Problem::NotALibrary { api, path, error } => vec![
            format!("{path} cannot be used as a CUDA {api}: {error}"),
            format!("Give --{api} a shared {}.so built for this processor, or its folder.", library::stem(*api)),
        ],
        Problem::NoRuntime { driver, rejected } => no_runtime(*driver, rejected),
        Problem::UnknownRuntime { path, version } => vec![
            format!("{path} is runtime {version}, and this build knows no CUDA {}.", version.major),
            "Signatures change between major versions, so it cannot be called safely.".into(),
            "Choose another with --runtime, or use a build of cuconform whose catalog has that version.".into(),
        ],
        Problem::RuntimeTooNew { path, runtime, driver } => vec![
            format!("{path} is runtime {runtime}, which a driver for CUDA {driver} cannot serve."),
            "Upgrade the driver, give a forward-compatibility one with --driver, or use an older runtime.".into(),
            get_runtime(Some(*driver)),
        ],
        Problem::CallFailed { function, status, name } => {
            let status_text = if name.is_empty() { format!("status {status}") } else { format!("{name} ({status})") };
            [vec![format!("{function} returned {status_text}.")], advise(machine, *status)].concat()
        }
        Problem::NoSuchDevice { index, count } => {
            let choice = match count {
                0 => "none".into(),
                1 => "one, which is --device 0".into(),
                _ => format!("{count}, which are --device 0 to {}", count - 1),
            };
            let mut lines = vec![format!("There is no GPU {index}: the driver shows {choice}.")];
            lines.extend(if *count == 0 { no_device(machine) } else { Vec::from_iter(visible_devices(machine)) });
            lines
        }
        Problem::OtherDriver { given, mapped } => vec![
            format!("The runtime would use {mapped} as its driver, and not {given}."),
            "A runtime takes a loaded driver only if its soname is libcuda.so.1.".into(),
            "Link it with -Wl,-soname,libcuda.so.1, or put a link of that name to it in its folder.".into(),
            "To test the driver alone, give --runtime none.".into(),
        ],
        Problem::NotPreloaded { path } => vec![
            format!("{path} could not be preloaded."),
            "Give --preload a shared library built for this processor.".into(),
        ],
        Problem::Died { how } => {
            let mut lines = vec![
                format!("The worker did not get through starting CUDA: {how}"),
                "Check that nvidia-smi answers, and look for Xid errors in the kernel's log.".into(),
                "A driver given with --driver needs its own libnvidia-ptxjitcompiler.so.1 beside it.".into(),
            ];
            if let Some(preload) = machine.folder("LD_PRELOAD") {
                lines.push(format!("LD_PRELOAD is {}: try without it.", preload.display()));
            }
            lines
        }
    };
    lines.join("\n")
}

/// What it means that a runtime has a newer minor version than the driver, and the remedy.
pub fn explain_newer_runtime(runtime: Version, driver: Version) -> String {
    format!(
        "runtime {runtime} is newer than driver {driver}: the functions added since cannot be used, \
         nor PTX from its toolkit.\n\
         Upgrade the driver, give a forward-compatibility one with --driver, or use runtime {driver} or older."
    )
}

fn no_driver(machine: &Machine) -> Vec<String> {
    let remedy = if platform::in_wsl(machine) {
        "On WSL, install NVIDIA's Windows driver; it appears in /usr/lib/wsl/lib."
    } else if !platform::shows_gpu(machine) {
        "This machine shows no NVIDIA GPU. Run on one that has a GPU and NVIDIA's driver."
    } else if platform::in_container(machine) {
        "There is an NVIDIA GPU, but the container was not given the host's driver."
    } else {
        "There is an NVIDIA GPU. Install NVIDIA's driver, or run ldconfig if it is installed."
    };
    let mut lines = vec![remedy.to_owned()];
    lines.extend(container_advice(machine));
    lines.extend(real_drivers(machine));
    lines.push(SIMULATE.into());
    lines
}

fn container_advice(machine: &Machine) -> Option<String> {
    let advice =
        "A container needs a GPU and the driver's compute capability: with Docker, --gpus all.";
    platform::in_container(machine).then(|| advice.into())
}

/// A line for each driver on the machine that is no stub. None works on a newer kernel module.
fn real_drivers(machine: &Machine) -> Vec<String> {
    let numbers = |release: &str| release.split('.').flat_map(str::parse).collect::<Vec<u32>>();
    let module = platform::kernel_module(machine).as_deref().map(numbers).unwrap_or_default();
    let mut lines = Vec::new();
    for driver in search::drivers(machine) {
        let Ok(path) = driver.path.canonicalize() else { continue };
        if path.parent().is_some_and(|folder| folder.ends_with("stubs")) {
            continue;
        }
        lines.push(match library::release_in_name(&path) {
            Some(release) if numbers(&release) < module => {
                format!("{} is older than the kernel module, and cannot work.", path.display())
            }
            _ => format!("--driver can name {}", path.display()),
        });
    }
    lines
}

fn no_runtime(driver: Option<Version>, rejected: &[(String, String)]) -> Vec<String> {
    let mut lines = vec![match (rejected, driver) {
        ([], _) => "No CUDA runtime (libcudart.so) was found.".into(),
        (_, Some(driver)) => {
            format!("No CUDA runtime was found that works with this driver, for CUDA {driver}:")
        }
        (_, None) => "No usable CUDA runtime was found:".into(),
    }];
    lines.extend(rejected.iter().map(|(path, why)| format!("  {path}: {why}")));
    lines.push(
        "Without --runtime, the search covers CUDA_PATH, CUDA_HOME, LD_LIBRARY_PATH, the loader's cache and folders,\n\
         CONDA_PREFIX, Python environments, /usr/local/cuda* and /opt/cuda*."
            .into(),
    );
    lines.push(get_runtime(driver));
    lines
}

/// How to get a runtime that the driver can serve.
fn get_runtime(driver: Option<Version>) -> String {
    let wheel = match driver.map(|driver| driver.major) {
        Some(major @ 13..) => format!("'nvidia-cuda-runtime=={major}.*'"),
        Some(..=11) => "nvidia-cuda-runtime-cu11".into(),
        _ => "nvidia-cuda-runtime-cu12".into(),
    };
    format!("To get one: pip install --target cudart {wheel}, then add --runtime cudart.")
}

/// What a status from a start-up call means. The numbers are the same in both APIs.
fn advise(machine: &Machine, status: i32) -> Vec<String> {
    let module = platform::kernel_module(machine)
        .map(|release| format!("The loaded kernel module is {release}."));
    let (meaning, remedy, details): (&str, &str, Vec<String>) = match status {
        2 => (
            "The GPU's memory is full.",
            "Stop what uses it (nvidia-smi lists that), or choose another --device.",
            vec![],
        ),
        34 => (
            "The driver is a toolkit's stub, which serves only to link against.",
            "Take the stubs folder off LD_LIBRARY_PATH and the loader's path, or give the real driver with --driver.",
            [real_drivers(machine), vec![SIMULATE.into()]].concat(),
        ),
        35 => (
            "The driver is too old for this runtime, or the runtime found no driver.",
            "Upgrade the driver, give a forward-compatibility one with --driver, or an older runtime with --runtime.",
            Vec::from_iter(module),
        ),
        36 => (
            "The driver lacks a function that this runtime needs: it is too old, or stands in for only part of one.",
            "Upgrade the driver, give an older runtime with --runtime, or test the driver alone with --runtime none.",
            Vec::from_iter(module),
        ),
        46 => (
            "The GPU is busy or unavailable: another process holds it in exclusive mode, or its compute mode forbids use.",
            "See nvidia-smi -q -d COMPUTE,PIDS, then wait or choose another --device.",
            vec![],
        ),
        100 => return no_device(machine),
        101 => (
            "The device is not one that the driver knows.",
            "Check --device, and that CUDA_VISIBLE_DEVICES names no GPU twice.",
            Vec::from_iter(visible_devices(machine)),
        ),
        304 => (
            "A system call of the driver failed.",
            "Check that no sandbox or limit (seccomp, ulimit -v) stops it, and that /proc and /sys are mounted.",
            node_faults(machine),
        ),
        802 => (
            "The system is not ready: GPUs joined by NVSwitch need the fabric manager.",
            "Start nvidia-fabricmanager, of the same release as the kernel module, and wait until it is done.",
            Vec::from_iter(module),
        ),
        803 => (
            "The driver library does not match the kernel module.",
            "After an upgrade, reboot or reload the module. Take an older compat folder off the library path.",
            module.into_iter().chain(real_drivers(machine)).collect(),
        ),
        804 => (
            "The driver is a forward-compatibility one, and this GPU does not support those.",
            "Take the compat folder off the library path, or upgrade the installed driver.",
            module.into_iter().chain(real_drivers(machine)).collect(),
        ),
        999 => (
            "The driver gives no reason. Often the nvidia_uvm module is not loaded, or has failed after a suspend.",
            "Reload it or reboot, and look for Xid errors in the kernel's log.",
            node_faults(machine),
        ),
        _ => (
            "CUDA could not be started on this stack.",
            "Check that nvidia-smi answers, and look for Xid errors in the kernel's log.",
            node_faults(machine),
        ),
    };
    [vec![meaning.into(), remedy.into()], details].concat()
}

fn visible_devices(machine: &Machine) -> Option<String> {
    let value = machine.variable("CUDA_VISIBLE_DEVICES")?.to_string_lossy();
    Some(if value.trim().is_empty() {
        "CUDA_VISIBLE_DEVICES is set and empty, which hides every GPU: unset it.".into()
    } else {
        format!(
            "CUDA_VISIBLE_DEVICES is `{value}`, which hides every GPU that it does not name: correct or unset it."
        )
    })
}

fn no_device(machine: &Machine) -> Vec<String> {
    let mut lines = Vec::from_iter(visible_devices(machine));
    if platform::shows_gpu(machine) {
        lines.extend(node_faults(machine));
    } else {
        lines.push("This machine shows no NVIDIA GPU.".into());
        lines.extend(container_advice(machine));
    }
    if lines.is_empty() {
        lines.push("The driver sees no GPU. Check nvidia-smi -L; a GPU in MIG mode needs a compute instance.".into());
    }
    lines.push(SIMULATE.into());
    lines
}

/// What is wrong with the device nodes that the driver opens, if anything.
fn node_faults(machine: &Machine) -> Vec<String> {
    if platform::in_wsl(machine) || platform::is_jetson(machine) {
        return Vec::new();
    }
    let mut gpus = platform::gpu_nodes(machine);
    if gpus.is_empty() {
        gpus.push(machine.at("/dev/nvidia0"));
    }
    let mut lines = Vec::new();
    let mut missing = Vec::new();
    // Opening a GPU's node would start the GPU, so this only asks.
    for node in [machine.at("/dev/nvidiactl"), machine.at("/dev/nvidia-uvm")].iter().chain(&gpus) {
        match access(node, AccessFlags::R_OK | AccessFlags::W_OK) {
            Ok(()) => {}
            Err(Errno::ENOENT) => missing.push(node.display().to_string()),
            Err(error) => lines.push(format!(
                "{} cannot be opened ({}): check its mode, your groups and the job's device rules.",
                node.display(),
                error.desc()
            )),
        }
    }
    if !missing.is_empty() {
        lines.push(format!("Missing device nodes: {}.", missing.join(", ")));
        lines.push(container_advice(machine).unwrap_or_else(|| match platform::kernel_module(machine) {
            Some(_) => "Create them with nvidia-modprobe -u -c 0.".into(),
            None => "NVIDIA's kernel module is not loaded: as root, run modprobe -a nvidia nvidia_uvm.".into(),
        }));
    }
    lines
}
