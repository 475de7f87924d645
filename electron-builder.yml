appId: org.minigolf1000.game
directories:
  output: release

# Every library is bundled into these. The command line belongs to the npm package alone.
files:
  - dist/main.cjs
  - dist/preload.cjs
  - dist/page/**
  - assets/LICENCES.md
  - LICENSE
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true

linux:
  target: dir
  executableName: minigolf-1000
  category: Game
