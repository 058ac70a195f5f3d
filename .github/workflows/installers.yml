name: Installers

on:
  push:
    tags: ['v*']
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      CSC_IDENTITY_AUTO_DISCOVERY: false
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run installers -- --config.extraMetadata.homepage="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"

      - name: Install on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y ./dist/*.deb
          echo "INSTALLED_APP=/opt/Apprentice/apprentice-workstation" >> "$GITHUB_ENV"
          echo "SCREEN=xvfb-run --auto-servernum" >> "$GITHUB_ENV"
      - name: Install on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint /Volumes/Apprentice
          ditto /Volumes/Apprentice/Apprentice.app /Applications/Apprentice.app
          echo "INSTALLED_APP=/Applications/Apprentice.app/Contents/MacOS/Apprentice" >> "$GITHUB_ENV"
      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait -FilePath (Get-Item dist/*.exe).FullName -ArgumentList /S
          "INSTALLED_APP=$env:ProgramFiles\Apprentice\Apprentice.exe" >> $env:GITHUB_ENV

      - name: Import, edit, restart and reopen in the installed program
        run: |
          read -ra screen <<< "${SCREEN:-env}"
          "${screen[@]}" npx playwright test spine --project electron
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.AppImage
            dist/*.dmg
            dist/*.exe
