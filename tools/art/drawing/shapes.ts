// Shapes are SVG path data, wound clockwise. Angles are degrees clockwise from straight up.
import svgpath from 'svgpath';

/** A circle about a centre. */
export function circle(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 0 1`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

/** A rectangle about a centre, with corners rounded to a radius. */
export function panel(x: number, y: number, width: number, height: number, radius: number): string {
  const across = width - 2 * radius;
  const down = height - 2 * radius;
  const corner = (right: number, below: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${below * radius}`;
  return [
    `M${x - across / 2} ${y - height / 2}`,
    `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}`,
    `h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`,
  ].join('');
}

/** A pointed leaf or petal that grows from a point at an angle. */
export function leaf(x: number, y: number, angle: number, length: number, width: number): string {
  const waist = -0.45 * length;
  return place(`M0 0Q${-width} ${waist} 0 ${-length}Q${width} ${waist} 0 0z`, x, y, angle);
}

/** An oval about a centre, with an edge of round lobes. */
export function scallop(
  x: number,
  y: number,
  width: number,
  height: number,
  lobes: number,
): string {
  const point = (lobe: number, reach: number): string => {
    const turn = (2 * Math.PI * (lobe - 0.5)) / lobes;
    return `${x + (reach * width * Math.sin(turn)) / 2} ${y - (reach * height * Math.cos(turn)) / 2}`;
  };
  // The notches lie this far in, and the handles far enough out that each lobe meets the oval.
  const depth = 1.5 / lobes;
  const edge = Array.from({ length: lobes }, (_, lobe) =>
    [
      point(lobe + 0.1, 1 + depth * 0.6),
      point(lobe + 0.9, 1 + depth * 0.6),
      point(lobe + 1, 1 - depth),
    ].join(' '),
  );
  return `M${point(0, 1 - depth)}C${edge.join(' ')}z`;
}

/** A shape drawn about the origin, scaled, turned and then moved to a point. */
export function place(path: string, x: number, y: number, angle = 0, scale = 1): string {
  return svgpath(path).scale(scale).rotate(angle).translate(x, y).toString();
}

/** Copies of a shape at even turns about the origin. */
export function around(count: number, path: string, firstAngle = 0): string {
  return Array.from({ length: count }, (_, copy) =>
    place(path, 0, 0, firstAngle + (360 * copy) / count),
  ).join('');
}

/** A shape and its reflection in the line x = 0. The reflection winds the other way. */
export function mirrored(path: string): string {
  return path + svgpath(path).scale(-1, 1).toString();
}
