//! A plugin's process: its environment, its handshake and its end.

use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use rustix::process::{Pid, Resource, Rlimit, Signal};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::fault::{Fault, failed};
use crate::installed::Installed;
use crate::protocol::Version;

/// Tells a plugin that it was not started by hand. It is no secret.
const COOKIE: &str = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";

/// Variables that start with these make a plugin log or dump values, listen elsewhere, or refuse our overrides.
const WITHHELD: [&str; 7] =
    ["TF_LOG", "TF_ACC", "TF_TEMP_LOG", "TF_REATTACH", "PLUGIN_", "GOTRACEBACK", "ARM_SKIP_PROVIDER_REGISTRATION"];

/// Each of these logs everything unless it is turned off by name.
const LOGGERS: [&str; 8] =
    ["", "_SDK", "_SDK_PROTO", "_SDK_FRAMEWORK", "_SDK_HELPER_SCHEMA", "_SDK_MUX", "_PROVIDER", "_AWS_BASE"];

/// A socket's whole path may have 104 bytes on macOS.
const LONGEST_TEMP_DIR: usize = 56;
const LONGEST_HANDSHAKE: u64 = 8 << 10;

/// Dropping it kills the plugin, and whatever that has started.
pub(crate) struct Process {
    child: Child,
    /// The plugin's `TMPDIR`, and so the home of its socket. Whoever reaches that could apply changes.
    folder: TempDir,
}

impl Process {
    pub fn spawn(plugin: &Installed, variables: &[(&str, String)]) -> io::Result<Self> {
        let temp_dir = Some(std::env::temp_dir()).filter(|path| path.as_os_str().len() <= LONGEST_TEMP_DIR);
        let folder = tempfile::Builder::new()
            .prefix("truedrift-")
            .permissions(PermissionsExt::from_mode(0o700))
            .tempdir_in(temp_dir.as_deref().unwrap_or(Path::new("/tmp")))?;

        let mut command = Command::new(&plugin.program);
        let is_withheld = |name: &str| WITHHELD.iter().any(|start| name.starts_with(start));
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_withheld)) {
            command.env_remove(name);
        }
        let own_logger = format!("_PROVIDER_{}", plugin.name().to_uppercase().replace('-', "_"));
        command
            .envs(LOGGERS.iter().chain([&own_logger.as_str()]).map(|logger| (format!("TF_LOG{logger}"), "off")))
            .envs([("TF_PLUGIN_MAGIC_COOKIE", COOKIE), ("PLUGIN_PROTOCOL_VERSIONS", "5,6")])
            .envs([("TERRAFORM_VAULT_SKIP_CHILD_TOKEN", "true"), ("CHECKPOINT_DISABLE", "1")])
            .envs(variables.iter().map(|(name, value)| (name, value)))
            .env("TMPDIR", folder.path())
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .process_group(0)
            .kill_on_drop(true);
        confine(&mut command);
        Ok(Self { child: command.spawn()?, folder })
    }

    /// Reads the one line in which the plugin says how it speaks, and where it listens.
    pub async fn handshake(&mut self, provider: &str) -> Result<(Version, PathBuf), Fault> {
        let mut output = BufReader::new(self.child.stdout.take().ok_or(Fault::Ended)?);
        let mut line = String::new();
        if (&mut output).take(LONGEST_HANDSHAKE).read_line(&mut line).await.or(Err(Fault::Nonsense))? == 0 {
            return Err(Fault::Ended);
        }
        // A pipe that nobody reads would block it.
        tokio::spawn(async move { tokio::io::copy_buf(&mut output, &mut tokio::io::sink()).await });

        let refuse = |why: &str| Err(failed(format!("the {provider} plugin {why}")).into());
        let ["1", version, network, socket, transport, ..] = line.trim().split('|').collect::<Vec<_>>()[..] else {
            return Err(Fault::Nonsense);
        };
        let version = match (version, transport) {
            ("5", "grpc") => Version::Five,
            ("6", "grpc") => Version::Six,
            _ => return refuse("speaks neither protocol 5 nor 6"),
        };
        let own = self.folder.path().canonicalize().ok();
        match Path::new(socket).canonicalize() {
            Ok(socket) if network == "unix" && own.is_some_and(|own| socket.starts_with(own)) => Ok((version, socket)),
            _ => refuse("does not listen on a socket in its private folder"),
        }
    }

    /// Kills it and waits for that, so that no zombie is left.
    pub async fn end(mut self) {
        self.kill_group();
        let _ = self.child.wait().await;
    }

    fn kill_group(&self) {
        // It has an id only until it is reaped, so the id cannot be another's by now.
        if let Some(leader) = self.child.id().and_then(|id| Pid::from_raw(id.try_into().ok()?)) {
            let _ = rustix::process::kill_process_group(leader, Signal::KILL);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill_group();
    }
}

/// A plugin does not notice its parent's death, so the kernel is asked to. And a core dump would hold its secrets.
#[expect(unsafe_code, reason = "only the child can ask for either, between fork and exec")]
fn confine(command: &mut Command) {
    let parent = rustix::process::getpid();
    let in_child = move || {
        rustix::process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?;
        #[cfg(target_os = "linux")]
        rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
        if rustix::process::getppid() == Some(parent) { Ok(()) } else { Err(rustix::io::Errno::SRCH.into()) }
    };
    // SAFETY: the closure makes system calls only. It neither allocates nor takes a lock.
    unsafe { command.pre_exec(in_child) };
}
