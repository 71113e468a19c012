- id: kcrd
  name: kcrd check
  description: Gives the cluster's verdict on Kubernetes manifests. Its first run installs kcrd.
  # pre-commit's own Rust support cannot install a workspace's member.
  entry: .github/actions/check/pre-commit
  language: script
  args: [.]
  # Only a whole folder shows which files are Helm templates or kustomize patches.
  pass_filenames: false
  # The summary says what was assumed and what was left out, also when the hook passes.
  verbose: true
  files: '(\.(ya?ml|json)|(^|/)kcrd\.toml)$'
