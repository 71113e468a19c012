- id: kcrd
  name: kcrd check
  description: Gives the cluster's verdict on Kubernetes manifests. Needs kcrd on PATH.
  entry: kcrd check
  language: system
  args: [.]
  # Only a whole folder shows which files are Helm templates or kustomize patches.
  pass_filenames: false
  files: '(\.(ya?ml|json)|(^|/)kcrd\.toml)$'
