import { policyFor } from './policy';

it("the header repeats the page's policy on one line, and forbids framing", () => {
  const page = `<meta
    http-equiv="Content-Security-Policy"
    content="
      default-src 'self';
      img-src 'self'
        data:;
    "><meta name="other" content="words">`;
  expect(policyFor(page)).toBe("default-src 'self'; img-src 'self' data:; frame-ancestors 'none'");
});

it('a page that states no policy still cannot be framed', () => {
  expect(policyFor('<title>Parlour</title>')).toBe("frame-ancestors 'none'");
});
