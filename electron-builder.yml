appId: org.apprentice-stage.apprentice
productName: Apprentice
directories:
  output: dist
  buildResources: assets
icon: assets/icon.png
files:
  - out/main/**
  - out/preload/**
  - out/renderer/**
  - projects/**
# Worker threads, native modules and fonts are then plain files, as they are under Node, where they are tested.
asar: false
# Its native modules use Node-API, so one binary serves both.
npmRebuild: false
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  resetAdHocDarwinSignature: true
fileAssociations:
  - ext: show
    name: Apprentice show
    description: Apprentice show
    mimeType: application/x-apprentice-show
    role: Editor
linux:
  target: [deb, AppImage]
  category: Graphics
  # The command line is called apprentice.
  executableName: apprentice-workstation
  maintainer: The Apprentice project
mac:
  target: dmg
  category: public.app-category.productivity
win:
  target: nsis
nsis:
  # A file association needs it.
  perMachine: true
publish: null
