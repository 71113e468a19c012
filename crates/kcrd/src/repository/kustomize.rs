//! Which files each kustomization reads, and as what. Every path here is a [`real`] one.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crd_conform::manifest::Source;
use serde_json::Value;

use super::Reason;
use super::documents::{items, read_values};
use super::edits::Edits;
use crate::paths::real;
use crate::project::CHART;

const NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/// Each list of a kustomization whose items are paths, with the field of an item that names them.
const RESOURCES: [(&str, &str); 2] = [("resources", ""), ("bases", "")];
const PATCHES: [(&str, &str); 3] = [
    ("patches", "path"),
    ("patchesJson6902", "path"),
    ("patchesStrategicMerge", ""),
];
const SETTINGS: [(&str, &str); 15] = [
    ("configMapGenerator", "env"),
    ("configMapGenerator", "envs"),
    ("configMapGenerator", "files"),
    ("configurations", ""),
    ("crds", ""),
    ("generators", ""),
    ("helmCharts", "additionalValuesFiles"),
    ("helmCharts", "valuesFile"),
    ("openapi", "path"),
    ("replacements", "path"),
    ("secretGenerator", "env"),
    ("secretGenerator", "envs"),
    ("secretGenerator", "files"),
    ("transformers", ""),
    ("validators", ""),
];

pub(super) fn is_kustomization(file: &Path) -> bool {
    NAMES.iter().any(|name| file.ends_with(name))
}

pub(crate) struct Kustomization {
    pub file: PathBuf,
    pub folder: PathBuf,
    /// `None` if it does not parse, which is reported as for any file.
    pub value: Option<Value>,
    /// Files and folders.
    resources: Vec<PathBuf>,
    components: Vec<PathBuf>,
    patches: Vec<PathBuf>,
    /// The data of its generators, and the files of its plugins and transformers.
    pub settings: Vec<PathBuf>,
    /// The folders of its `helmCharts`, as far as they are here.
    pub charts: Vec<PathBuf>,
    /// What its comments name as resources, and as patches.
    switched_off: [Vec<PathBuf>; 2],
    edits: OnceLock<Edits>,
}

impl Kustomization {
    fn read(folder: &Path) -> Option<Self> {
        let name = NAMES.into_iter().find(|it| folder.join(it).is_file())?;
        let folder = real(folder);
        let source = Source::open(folder.join(name)).ok();
        let documents = source.as_ref().and_then(|it| it.objects().ok());
        let value = documents.map(|it| it.into_iter().next().unwrap_or_default());
        let paths = |lists: &[(&str, &str)]| -> Vec<PathBuf> {
            let lists = lists.iter().zip(std::iter::repeat(value.as_ref()));
            let named = lists.filter_map(|((list, field), value)| Some((&value?[list], *field)));
            named.flat_map(|it| paths_in(&folder, it)).collect()
        };
        let mut settings = paths(&SETTINGS);
        // A transformer's own file may name patches.
        let transformers = paths(&[("transformers", "")]);
        let transformers: Vec<Value> = transformers.iter().flat_map(|it| read_values(it)).collect();
        let named = transformers
            .iter()
            .flat_map(|it| [&it["path"], &it["paths"]]);
        let mut patches = paths(&PATCHES);
        patches.extend(named.flat_map(|it| paths_in(&folder, (it, ""))));
        settings.retain(|it| *it != folder);
        let charts = Vec::from_iter(value.iter().flat_map(|it| charts_in(&folder, it)));
        settings.extend(charts.iter().map(|it| it.join("values.yaml")));
        Some(Self {
            file: real(&folder.join(name)),
            resources: paths(&RESOURCES),
            components: paths(&[("components", "")]),
            patches,
            settings,
            charts,
            switched_off: switched_off(&folder, source.as_ref().map_or("", Source::text)),
            edits: OnceLock::new(),
            value,
            folder,
        })
    }

    /// Its own file, and each file or folder that it names.
    pub(crate) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let named = self.includes().chain(&self.patches).chain(&self.settings);
        std::iter::once(&self.file).chain(named)
    }

    /// Whether it reads `file`, which may be in a folder of its transformers.
    pub(crate) fn reads(&self, file: &Path) -> bool {
        self.files().any(|it| it == file) || self.settings.iter().any(|it| file.starts_with(it))
    }

    /// The files of its resources and its patches.
    pub(crate) fn manifests(&self) -> impl Iterator<Item = &PathBuf> {
        let named = self.resources.iter().chain(&self.patches);
        named.filter(|it| it.is_file())
    }

    /// Whether it has objects that no file here holds, such as those of a remote base.
    pub(crate) fn has_unseen_objects(&self) -> bool {
        self.has("helmCharts") || self.has("generators") || !self.includes().all(|it| it.exists())
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.value.iter().any(|it| it.get(key).is_some())
    }

    /// A file that it reads outside its own folder, which kustomize refuses by default.
    pub(crate) fn outer_file(&self) -> Option<&PathBuf> {
        (self.files()).find(|it| !it.starts_with(&self.folder) && it.is_file())
    }

    pub(crate) fn edits(&self) -> &Edits {
        let settings = || self.value.clone().unwrap_or_default();
        (self.edits).get_or_init(|| Edits::of(settings(), &self.file, &self.folder))
    }

    pub(crate) fn resources(&self) -> &[PathBuf] {
        &self.resources
    }

    pub(super) fn components(&self) -> &[PathBuf] {
        &self.components
    }

    fn includes(&self) -> impl Iterator<Item = &PathBuf> {
        self.resources.iter().chain(&self.components)
    }

    /// A component changes the objects of whoever includes it, and cannot be built alone.
    pub(crate) fn is_component(&self) -> bool {
        self.value.iter().any(|it| it["kind"] == "Component")
    }
}

#[derive(Default)]
pub(super) struct Kustomizations {
    by_folder: HashMap<PathBuf, Arc<Kustomization>>,
    /// Who includes each file or folder, also in a comment.
    includers: HashMap<PathBuf, Vec<Arc<Kustomization>>>,
    resources: HashSet<PathBuf>,
    patches: HashSet<PathBuf>,
    settings: HashSet<PathBuf>,
    switched_off_patches: HashSet<PathBuf>,
}

impl Kustomizations {
    /// Reads the kustomization in `folder`, if it has one, and those that it names.
    pub(super) fn read(&mut self, folder: &Path) {
        let mut waiting = vec![folder.to_owned()];
        while let Some(folder) = waiting.pop() {
            let is_new = !self.by_folder.contains_key(&folder);
            let read = is_new.then(|| Kustomization::read(&folder)).flatten();
            if let Some(it) = read.filter(|it| !self.by_folder.contains_key(&it.folder)) {
                waiting.extend(it.files().filter(|it| it.is_dir()).cloned());
                self.add(Arc::new(it));
            }
        }
    }

    fn add(&mut self, it: Arc<Kustomization>) {
        let [off_resources, off_patches] = &it.switched_off;
        for path in it.includes().chain(off_resources) {
            let includers = self.includers.entry(path.clone()).or_default();
            includers.push(Arc::clone(&it));
        }
        self.resources.extend(it.resources.iter().cloned());
        self.patches.extend(it.patches.iter().cloned());
        self.settings.extend(it.settings.iter().cloned());
        self.settings
            .extend(it.value.as_ref().map(|_| it.file.clone()));
        self.switched_off_patches
            .extend(off_patches.iter().cloned());
        self.by_folder.insert(it.folder.clone(), it);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.by_folder.is_empty()
    }

    pub(super) fn in_folder(&self, folder: &Path) -> Option<&Arc<Kustomization>> {
        self.by_folder.get(folder)
    }

    /// The nearest one above a file.
    pub(super) fn above(&self, file: &Path) -> Option<&Arc<Kustomization>> {
        file.ancestors().find_map(|it| self.in_folder(it))
    }

    pub(super) fn includers(&self, path: &Path) -> &[Arc<Kustomization>] {
        self.includers.get(path).map_or(&[], Vec::as_slice)
    }

    /// What kustomize takes `file` for, unless that is a whole object.
    pub(super) fn reason(&self, file: &Path) -> Option<Reason> {
        let includers = self.includers(file);
        let holds_settings = |it: &Arc<Kustomization>| self.settings.contains(&it.folder);
        if self.resources.contains(file) {
            (includers.iter().all(holds_settings)).then_some(Reason::KustomizeSettings)
        } else if self.patches.contains(file) {
            Some(Reason::KustomizePatch)
        } else if self.settings.contains(file) {
            Some(Reason::KustomizeSettings)
        } else if !includers.is_empty() {
            Some(Reason::SwitchedOffResource)
        } else {
            let is_patch = self.switched_off_patches.contains(file) || self.is_called_a_patch(file);
            is_patch.then_some(Reason::SwitchedOffPatch)
        }
    }

    /// Whether a word of the path, from the nearest kustomization on, says so.
    fn is_called_a_patch(&self, file: &Path) -> bool {
        let inside = self.above(file).map(|it| file.strip_prefix(&it.folder));
        let inside = inside.and_then(Result::ok).unwrap_or("".as_ref());
        let inside = inside.to_string_lossy().to_lowercase();
        let mut words = inside.split(|it: char| !it.is_ascii_alphabetic());
        words.any(|word| matches!(word, "patch" | "patches"))
    }

    /// `top` and all that it is made of, each once and the outer before the inner.
    pub(super) fn members(&self, top: &Arc<Kustomization>) -> Vec<Arc<Kustomization>> {
        let (mut members, mut seen) = (vec![Arc::clone(top)], HashSet::from([&top.folder]));
        let mut next = 0;
        while let Some(member) = members.get(next).cloned() {
            let inner = member.files().filter_map(|it| self.in_folder(it));
            members.extend(inner.filter(|it| seen.insert(&it.folder)).cloned());
            next += 1;
        }
        members
    }

    /// The [members](Self::members) of each of `files` that none of the others includes.
    pub(super) fn top_level<'a>(
        &self,
        files: impl Iterator<Item = &'a Path>,
    ) -> HashMap<PathBuf, Vec<Arc<Kustomization>>> {
        let given = files.filter_map(|it| self.above(it));
        let given: Vec<_> = given.map(|it| (it, self.members(it))).collect();
        let inner = given.iter().flat_map(|(_, members)| members.iter().skip(1));
        let inner: HashSet<&PathBuf> = inner.map(|it| &it.file).collect();
        let (tops, others): (Vec<_>, Vec<_>) = (given.iter())
            .filter(|(it, _)| !it.is_component())
            .partition(|(it, _)| !inner.contains(&it.file));
        let (mut built, mut reached) = (HashMap::new(), HashSet::new());
        // One of a circle is built too, so that kustomize reports it.
        for (it, members) in tops.into_iter().chain(others) {
            if !reached.contains(&it.file) {
                reached.extend(members.iter().map(|it| &it.file));
                built.insert(it.file.clone(), members.clone());
            }
        }
        built
    }
}

/// The kustomization in `folder`, and then all that it is made of.
pub(crate) fn overlay_at(folder: &Path) -> Option<Vec<Arc<Kustomization>>> {
    let mut all = Kustomizations::default();
    all.read(folder);
    Some(all.members(all.in_folder(&real(folder))?))
}

fn charts_in(folder: &Path, settings: &Value) -> Vec<PathBuf> {
    let home = settings["helmGlobals"]["chartHome"].as_str();
    let home = folder.join(home.unwrap_or("charts"));
    let places = items(&settings["helmCharts"]).iter().flat_map(|chart| {
        let [name, version] = ["name", "version"].map(|it| chart[it].as_str().unwrap_or_default());
        // A chart that kustomize has pulled is in a folder for its version.
        [name.to_owned(), format!("{name}-{version}/{name}")]
    });
    let places = places.map(|it| real(&home.join(it)));
    places.filter(|it| it.join(CHART).is_file()).collect()
}

fn paths_in(folder: &Path, (list, field): (&Value, &str)) -> Vec<PathBuf> {
    let named = items(list).iter().flat_map(|item| match item {
        Value::Object(_) => items(&item[field]),
        _ => items(item),
    });
    let path = |text: &str| match (field, text.split_once('=')) {
        // A generator's file may be written `key=file`.
        ("files", Some((_, file))) => real(&folder.join(file)),
        _ => real(&folder.join(text)),
    };
    named.filter_map(Value::as_str).map(path).collect()
}

/// The paths in lines such as `#- path: a.yaml`, under a list of resources and under one of patches.
fn switched_off(folder: &Path, text: &str) -> [Vec<PathBuf>; 2] {
    let (mut list, mut paths) = ("", [Vec::new(), Vec::new()]);
    let is_among = |lists: &[(&str, &str)], list: &str| lists.iter().any(|it| it.0 == list);
    for line in text.lines() {
        let bare = line.trim_start_matches([' ', '\t', '#']);
        let key = bare.split_once(':').map_or("", |it| it.0);
        let starts_a_list = is_among(&RESOURCES, key) || is_among(&PATCHES, key);
        if starts_a_list || (line == bare && !key.is_empty() && !line.starts_with('-')) {
            list = key;
        }
        let item = bare.trim_start_matches(['-', ' ']);
        let path = item.strip_prefix("path:");
        let path = path.or(bare.starts_with('-').then_some(item));
        let path = path.and_then(|it| it.split_whitespace().next());
        if let Some(path) = path.filter(|_| line.trim_start().starts_with('#')) {
            let path = real(&folder.join(path.trim_matches(['"', '\''])));
            let [resources, patches] = &mut paths;
            if is_among(&PATCHES, list) || item.starts_with("path:") {
                patches.push(path);
            } else if is_among(&RESOURCES, list) {
                resources.push(path);
            }
        }
    }
    paths
}
