// npm accepts provenance only from the repository that a manifest names.
const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
const origin = name ? { repository: { type: "git", url: `git+${server}/${name}.git` } } : {};

// A published manifest leaves out what only the workspace uses.
export const hooks = {
  beforePacking({ scripts: _scripts, devDependencies: _inlined, exports, ...manifest }) {
    const built = Object.entries(exports ?? {})
      .filter(([, target]) => target.default)
      .map(([entry, target]) => [entry, target.default]);
    return {
      ...manifest,
      ...origin,
      ...(built.length > 0 && { exports: Object.fromEntries(built) }),
    };
  },
};
