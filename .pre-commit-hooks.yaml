# Both take their folders from the project's settings. They always run, since deleting a source file
# also changes the HIP tree.
- id: hipify-py-check
  name: hipify-py check
  description: Fail if the HIP tree is not what the CUDA tree translates to.
  entry: hipify-py check
  language: python
  pass_filenames: false
  always_run: true

- id: hipify-py-translate
  name: hipify-py translate
  description: Bring the HIP tree up to date with the CUDA tree.
  entry: hipify-py translate
  language: python
  pass_filenames: false
  always_run: true
