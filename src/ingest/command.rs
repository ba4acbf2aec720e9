//! Reads the `oc` command lines of a paste, which say of what kind, namespace and cluster the output below them is.

use std::sync::Arc;

use super::projection::Projection;
use crate::catalog::{Catalog, Cell, Column, Kind};
use crate::model::{Context, FieldPath, KindId, Pattern, Text};

/// `$ `, `[user@hub ~]$ `, `user@laptop dir % `, `➜  ~ `, `PS C:\> `, or the `+ ` of `set -x`.
static PROMPT: Pattern = Pattern::fixed(
    r"^(?:\([\w.-]+\) )?(?:[$%#]|\++|\xe2\x9d\xaf|\[[^\]]{1,80}\] ?[$#]|[\w.-]+@[\w.-]+(?:[: ][^$#%]{0,80})?[$#%]|[\w~/.-]{1,60} ?\$|(?:ba|z)?sh-[\d.]+#|PS [^>]{1,80}>|\xe2\x9e\x9c +\S+(?: git:\S+)?(?: \xe2\x9c\x97)?)(?: +|$)",
);
/// Output with no final newline, as a JSONPath's is, has the next prompt on its last line.
static GLUED_PROMPT: Pattern = Pattern::fixed(r"\[[\w.-]+@[^\]]{1,80}\][$#](?: |$)|\$ (?:oc|kubectl) ");

static OTHER_CLUSTER: Pattern = Pattern::fixed(
    r"(?i)\b(?:other|another|second|different|working|healthy|good) (?:cluster|site|hub|spoke)\b|for comparison",
);
/// A command that may change the kubeconfig or prints a saved file, or a heading between files.
static BREAK: Pattern = Pattern::fixed(r"^(?:source|\.|cd|pushd|cat|less|more) +\S|^[=#*-]{2,}>? .+ <?[=#*-]{2,}$");
static HOST_IN_PROMPT: Pattern = Pattern::fixed(r"\w@([\w-]+)");

const CLIENTS: [&str; 6] = ["oc", "kubectl", "omc", "omg", "k", "oc.exe"];
const FLAGS_WITH_VALUES: [&str; 22] = [
    "-s",
    "-u",
    "--username",
    "-p",
    "--password",
    "--token",
    "-n",
    "--namespace",
    "-o",
    "--output",
    "-l",
    "--selector",
    "--field-selector",
    "--kubeconfig",
    "--context",
    "--sort-by",
    "-L",
    "-c",
    "--as",
    "--server",
    "-f",
    "--tail",
];

#[derive(Clone, Default)]
pub struct Command {
    /// The command line, with what earlier commands changed spelled out.
    pub typed: Text,
    /// The kind as it was typed.
    pub word: Option<Text>,
    pub kinds: Vec<KindId>,
    pub names: Vec<Text>,
    pub namespace: Option<Text>,
    pub all_namespaces: bool,
    /// By name, by label, or by a pipe that can drop lines.
    pub is_filtered: bool,
    pub may_lack_header: bool,
    pub is_wide: bool,
    pub context: Context,
    pub projection: Option<Projection>,
    /// The columns of `-o custom-columns`.
    pub custom: Option<Arc<Kind>>,
}

/// What earlier commands in the same terminal changed.
#[derive(Default)]
pub struct Session {
    cluster: Option<Text>,
    namespace: Option<Text>,
    /// The machine in the latest prompt, and the first on which a client ran.
    host: Option<Text>,
    first_host: Option<Text>,
    first_server: Option<Text>,
    has_listed: bool,
}

/// What was typed on the line, if it begins with a prompt or is a bare `oc` command.
pub fn typed(content: &str) -> Option<&str> {
    let head = &content.as_bytes()[..content.len().min(120)];
    let may_have_prompt =
        content.starts_with(['+', '➜', '❯', 'P']) || memchr::memchr3(b'$', b'#', b'%', head).is_some();
    match may_have_prompt.then(|| PROMPT.groups(content)).flatten() {
        // `# ` also opens a comment or a heading, and `+ ` a line of a diff.
        Some([prompt]) if prompt.starts_with(['#', '+']) => {
            Some(&content[prompt.len()..]).filter(|rest| is_client(rest) || rest.starts_with(['.', '/']))
        }
        Some([prompt]) => Some(&content[prompt.len()..]),
        None => is_client(content).then_some(content),
    }
}

pub fn is_client(line: &str) -> bool {
    let mut words = line.split(' ').skip_while(|word| word.starts_with("KUBECONFIG=") || *word == "export");
    line.starts_with("export KUBECONFIG=")
        || words.next().is_some_and(|word| CLIENTS.contains(&word))
            && words.any(|word| ["get", "describe", "logs", "project", "login", "use-context"].contains(&word))
}

/// Whether what follows the line may be of another cluster or of an earlier time, although nothing names one.
pub fn ends_sitting(line: &str) -> bool {
    BREAK.is_match(line) || introduces_other_cluster(line)
}

fn introduces_other_cluster(line: &str) -> bool {
    line.ends_with(':') && OTHER_CLUSTER.is_match(line)
}

pub fn glued_prompt(content: &str) -> Option<usize> {
    memchr::memchr2(b'$', b'#', content.as_bytes())?;
    let start = GLUED_PROMPT.ranges(content).next()?.start;
    (start > 0 && typed(content).is_none() && !content.contains("\\n") && !is_one_line_of_json(content))
        .then_some(start)
}

fn is_one_line_of_json(content: &str) -> bool {
    content.starts_with("{\"") && content.ends_with('}')
}

impl Session {
    /// Another machine has another kubeconfig.
    pub fn note_prompt(&mut self, prompt: &str) {
        self.host = HOST_IN_PROMPT.groups(prompt).map(|[_, host]| host.into());
    }

    pub fn has_left_first_cluster(&self) -> bool {
        self.cluster.is_some()
    }

    pub fn note_listing(&mut self) {
        self.has_listed = true;
    }

    /// What `oc login` prints names the server too, and stays in a paste from which the command was cut. A caption
    /// may say that what follows is another cluster's.
    pub fn note_output(&mut self, line: &str) {
        if self.has_listed && introduces_other_cluster(line) {
            self.switch(Some("other".into()), None);
        } else if let Some(server) = line.strip_prefix("Logged into \"").and_then(|rest| rest.split('"').next()) {
            self.log_in(server);
        } else if let Some(context) =
            line.strip_prefix("Switched to context \"").and_then(|rest| rest.split('"').next())
        {
            self.switch(Some(context.into()), None);
        }
    }

    /// A login before any output only says where the transcript begins.
    fn log_in(&mut self, server: &str) {
        let cluster = cluster_of_server(server);
        if !self.has_listed && self.cluster.is_none() {
            self.first_server = Some(cluster.clone());
        }
        self.switch(Some(cluster).filter(|cluster| Some(cluster) != self.first_server.as_ref()), None);
    }

    /// The machine that a command runs on, unless it is the one that the transcript began with.
    fn other_host(&mut self, before_client: &[String]) -> Option<Text> {
        let after_ssh = before_client.iter().skip_while(|word| *word != "ssh").skip(1).last();
        let host = after_ssh.and_then(|target| target.rsplit('@').next()).map(Text::from).or(self.host.clone())?;
        (*self.first_host.get_or_insert_with(|| host.clone()) != host).then_some(host)
    }

    /// `None` for a command that is not `oc get` or `oc describe`.
    pub fn run(&mut self, line: &str, catalog: &Catalog) -> Option<Command> {
        let stages = pipeline(line);
        let (words, pipes) = stages.split_first()?;
        let client = words.iter().position(|word| CLIENTS.contains(&word.rsplit('/').next().unwrap_or_default()));
        let mut cluster = words.iter().find_map(|word| word.strip_prefix("KUBECONFIG=")).map(cluster_of_kubeconfig);
        let Some(client) = client else {
            return match &words[..] {
                [tool, .., target] if tool == "ssh" && target.contains('@') && self.has_listed => {
                    self.switch(target.rsplit('@').next().map(Text::from), None)
                }
                [tool, context] if tool == "kubectx" => self.switch(Some(context.into()), None),
                _ if cluster.is_some() || words.first().is_some_and(|word| word == "unset") => {
                    self.switch(cluster, None)
                }
                _ => None,
            };
        };
        let before_client = &words[..client];

        let mut command = Command::default();
        let (mut operands, mut output, mut server) = (Vec::new(), "", None);
        let mut words = words[client + 1..]
            .iter()
            .map(String::as_str)
            .take_while(|word| !word.starts_with(['>', ';', '&', '#']) && !word.starts_with("2>"));
        while let Some(word) = words.next() {
            let (flag, value) = match word.split_once('=').filter(|(flag, _)| flag.starts_with("--") || flag.len() == 2)
            {
                Some(pair) => pair,
                None if FLAGS_WITH_VALUES.contains(&word) => (word, words.next().unwrap_or_default()),
                None if ["-n", "-o", "-l"].iter().any(|short| word.starts_with(short)) => word.split_at(2),
                None => (word, ""),
            };
            match flag {
                "-n" | "--namespace" => command.namespace = Some(value.into()),
                "-A" | "--all-namespaces" => command.all_namespaces = true,
                "-o" | "--output" => output = value,
                "-l" | "--selector" | "--field-selector" => command.is_filtered = true,
                "--no-headers" => command.may_lack_header = true,
                "--kubeconfig" => cluster = Some(cluster_of_kubeconfig(value)),
                "-s" | "--server" => server = Some(value),
                "--context" => cluster = Some(value.into()),
                _ if !flag.starts_with('-') => operands.push(word),
                _ => {}
            }
        }
        let operands = match operands[..] {
            ["get" | "describe", ref operands @ ..] => operands,
            ["project", context] if context.contains('/') => return self.switch(Some(context.into()), None),
            ["use", dump] if self.has_listed => return self.switch(Some(dump.into()), None),
            ["project", namespace] => return self.switch(self.cluster.clone(), Some(namespace.into())),
            ["config", "use-context" | "use", context] => return self.switch(Some(context.into()), None),
            ["login", ref operands @ ..] => {
                self.log_in(server.or(operands.first().copied())?);
                return None;
            }
            _ => return None,
        };
        self.note_listing();
        let cluster = cluster.or(server.map(cluster_of_server).filter(|name| Some(name) != self.first_server.as_ref()));
        let other_host = self.other_host(before_client);
        let inherited_cluster = self.cluster.clone().or(other_host);
        command.name_resources(operands, catalog);
        command.shape_output(output, pipes);
        let inherited = [
            ("--context", &inherited_cluster, cluster.is_none()),
            ("-n", &self.namespace, cluster.is_none() && command.namespace.is_none()),
        ];
        let inherited = inherited
            .into_iter()
            .filter_map(|(flag, value, applies)| Some(format!(" {flag} {}", value.as_ref().filter(|_| applies)?)));
        let verb = if line.contains(" get ") { " get " } else { " describe " };
        command.typed = line.replacen(verb, &(inherited.collect::<String>() + verb), 1).into();
        // An unexpanded `$NAMESPACE` names nothing.
        let namespace = command.namespace.take().or_else(|| self.namespace.clone().filter(|_| cluster.is_none()));
        command.namespace = namespace.filter(|namespace| is_name(namespace) && !command.all_namespaces);
        command.context = cluster.or(inherited_cluster).map_or(Context::Current, Context::Named);
        Some(command)
    }

    fn switch(&mut self, cluster: Option<Text>, namespace: Option<Text>) -> Option<Command> {
        self.cluster = cluster;
        self.namespace = namespace;
        None
    }
}

impl Command {
    fn name_resources(&mut self, operands: &[&str], catalog: &Catalog) {
        for (position, operand) in operands.iter().enumerate() {
            let (words, name) = match operand.split_once('/') {
                Some((word, name)) => (word, Some(name)),
                None if position == 0 => (*operand, None),
                None => ("", Some(*operand)),
            };
            for word in words.split_terminator(',') {
                self.kinds.extend(catalog.kinds_called(word));
                self.word.get_or_insert_with(|| word.into());
            }
            self.is_filtered |= name.is_some();
            self.names.extend(name.filter(|name| is_name(name)).map(Text::from));
        }
    }

    fn shape_output(&mut self, output: &str, pipes: &[Vec<String>]) {
        self.is_wide = output == "wide";
        let mut selector = output.strip_prefix("jsonpath=");
        for (position, pipe) in pipes.iter().enumerate() {
            let arguments = || pipe.iter().skip(1).filter(|word| !word.starts_with('-')).map(String::as_str);
            match pipe.first().map_or("", String::as_str) {
                "jq" | "yq" if position == 0 && arguments().any(|word| word != ".") => {
                    selector = arguments().next();
                    self.is_filtered = true;
                }
                "jq" | "yq" | "cat" | "less" | "more" | "tee" | "column" => {}
                _ => {
                    (self.is_filtered, self.may_lack_header) = (true, true);
                    selector = None;
                }
            }
        }
        self.projection = selector.map(Projection::parse);
        self.custom = output.strip_prefix("custom-columns=").map(|columns| {
            let column = |column: &str| {
                let (header, path) = column.split_once(':')?;
                Some(Column::new(&header.to_uppercase(), FieldPath::from_json_path(path), Cell::Text))
            };
            Arc::new(Kind { columns: columns.split(',').filter_map(column).collect(), ..Kind::default() })
        });
    }
}

/// The words of each stage of a pipeline.
fn pipeline(line: &str) -> Vec<Vec<String>> {
    let mut quote = None;
    let is_pipe = |character: char| {
        if matches!(character, '\'' | '"') && quote.is_none_or(|open| open == character) {
            quote = quote.xor(Some(character));
        }
        character == '|' && quote.is_none()
    };
    let words =
        |stage: &str| shlex::split(stage).unwrap_or_else(|| stage.split_whitespace().map(str::to_owned).collect());
    line.split(is_pipe).map(words).collect()
}

/// `./alder.kubeconfig`, `kubeconfig-alder` and `alder/auth/kubeconfig` all name `alder`.
fn cluster_of_kubeconfig(path: &str) -> Text {
    let name = |part: &str| {
        let bare = part.trim_end_matches(".yaml").replace("admin-kubeconfig", "").replace("kubeconfig", "");
        let bare = bare.trim_matches(['-', '.', '_', '~']);
        (!["", "auth", "config", "kube"].contains(&bare)).then(|| Text::from(bare))
    };
    path.rsplit(['/', '\\']).find_map(name).unwrap_or_else(|| path.into())
}

/// `https://api.alder.example.com:6443` is `alder.example.com`. The domain stays, since two sites may share a name.
fn cluster_of_server(url: &str) -> Text {
    let host = url.rsplit(['/', '@']).find(|part| !part.is_empty()).unwrap_or(url);
    host.trim_end_matches(":6443").trim_start_matches("api.").into()
}

/// Whether the text could be the name of a Kubernetes object.
pub fn is_name(text: &str) -> bool {
    let is_edge = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    text.starts_with(is_edge)
        && text.ends_with(is_edge)
        && text.chars().all(|c| is_edge(c) || matches!(c, '-' | '.' | ':'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn command(line: &str) -> Command {
        Session::default().run(typed(line).unwrap(), &Catalog::default()).unwrap()
    }

    #[test]
    fn every_prompt_yields_the_same_command() {
        for prompt in [
            "",
            "$ ",
            "# ",
            "+ ",
            "[kni@hub ~]$ ",
            "kni@hub:~/x$ ",
            "kni@mac dir % ",
            "➜  ~ ",
            "(venv) $ ",
            "sh-5.1# ",
            "PS C:\\x> ",
        ] {
            let command = command(&format!("{prompt}oc -n edge get bmh"));
            assert_eq!(
                (command.word.as_deref(), command.namespace.as_deref(), command.is_filtered),
                (Some("bmh"), Some("edge"), false),
                "{prompt}"
            );
        }
    }

    #[test]
    fn a_name_a_selector_or_a_pipe_makes_a_listing_partial() {
        for line in
            ["oc get bmh one", "oc get bmh/one", "oc get bmh -l a=b", "oc get bmh -A|grep -v 'a|b'", "oc get bmh $HOST"]
        {
            assert!(command(line).is_filtered, "{line}");
        }
    }

    #[test]
    fn a_kubeconfig_names_its_cluster() {
        for line in [
            "oc get no --kubeconfig=./alder.kubeconfig",
            "KUBECONFIG=/x/alder/auth/kubeconfig oc get no",
            "oc --kubeconfig kubeconfig-alder get no",
        ] {
            assert_eq!(command(line).context, Context::Named("alder".into()), "{line}");
        }
    }
}
