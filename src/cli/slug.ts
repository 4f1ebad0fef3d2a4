/** A name that is safe as a file's, a package's and a URL's part. */
export function slug(text: string, fallback: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (
    plain
      .slice(0, 60)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? fallback
  );
}
