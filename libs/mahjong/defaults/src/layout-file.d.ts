/** A layout file is imported as its text, by the build's `text` loader and by Jest's transform. */
declare module '*.layout' {
  const text: string;
  /** The whole file, for `placesIn`. */
  export default text;
}
