name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
      - run: npm run build
      - name: Publish the zip and the manifest
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          id=$(jq -r .id system.json)
          gh release create "$GITHUB_REF_NAME" "dist/$id.zip" "dist/$id/system.json" --generate-notes
      - name: Lay out the practice table as a static site
        run: |
          id=$(jq -r .id system.json)
          cp -r dist/practice-table site
          mkdir -p site/systems
          cp -r "dist/$id" site/systems/
      - uses: actions/upload-pages-artifact@v3
        with: { path: site }

  # Needs Pages set to deploy from Actions, and its environment open to tags.
  demo:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
