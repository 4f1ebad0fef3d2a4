/** The SHA-256 of each release's frozen.sha256. Lines are added here by hand, and never changed or removed. */
export const RELEASES = {
  '0.1.0': 'fd722a3a416be15844ec448a58618f6d86830e3f058e3cb1bdfaaf1d40158c9f',
};
