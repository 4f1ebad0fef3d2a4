// Which folders each folder of src/ may import. docs/architecture.md gives the reasons.
const MAY_IMPORT = {
  geometry: [],
  sim: ['geometry'],
  look: ['geometry', 'sim'],
  script: ['geometry', 'sim', 'look'],
  formats: ['geometry', 'sim', 'look', 'script'],
  analysis: ['geometry', 'sim'],
  web: ['geometry', 'sim', 'look', 'script', 'formats'],
  studio: ['geometry', 'sim', 'look', 'script', 'formats', 'analysis', 'web'],
};

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-imports`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^(src|games)/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
    {
      name: 'games-use-the-public-exports',
      severity: 'error',
      from: { path: '^(games|examples)/' },
      to: { path: '^src/', pathNot: ['^src/index[.]ts$', '^src/[^/]+/index[.]ts$'] },
    },
    {
      name: 'only-the-command-sees-node',
      severity: 'error',
      from: { path: '^(src|games)/', pathNot: '^src/cli/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles-at-run-time',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
