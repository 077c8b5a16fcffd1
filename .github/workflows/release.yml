# Builds the zips when a tag such as v2.0.0 is pushed, and attaches them to its release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  bundles:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - name: Build
        run: scripts/bundle linux macos windows
      - name: Check that the Linux bundle starts, and is the version that the tag names
        run: |
          unzip -q dist/Sobremesa-linux.zip -d "$RUNNER_TEMP"
          built=$("$RUNNER_TEMP/Sobremesa/Sobremesa.sh" --version)
          echo "The tag is $GITHUB_REF_NAME, and the bundle is $built."
          test "$built" = "sobremesa ${GITHUB_REF_NAME#v}"
      - name: Attach to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" dist/*.zip --clobber
          else
            gh release create "$GITHUB_REF_NAME" dist/*.zip --verify-tag --generate-notes
          fi
