// A letter is seven rows of five dots. Each row is one base-32 digit, whose highest bit is the leftmost dot.
const SHAPES = `
  A:ehhvhhh B:uhhuhhu C:ehggghe D:uhhhhhu E:vgguggv F:vgguggg G:ehgnhhf H:hhhvhhh I:e44444e J:72222ic
  K:hikokih L:ggggggv M:hrllhhh N:hhpljhh O:ehhhhhe P:uhhuggg Q:ehhhlid R:uhhukih S:fgge11u T:v444444
  U:hhhhhhe V:hhhhha4 W:hhhllla X:hha4ahh Y:hha4444 Z:v1248gv 0:ehjlphe 1:4c4444e 2:eh1248v 3:v2421he
  4:26aiv22 5:vgu11he 6:68guhhe 7:v124888 8:ehhehhe 9:ehhf12c .:00000cc ,:0000c48 -:000v000`;

const DOTS = new Map(
  SHAPES.trim()
    .split(/\s+/)
    .map((shape) => [
      shape.charAt(0),
      Array.from(shape.slice(2)).flatMap((row, y) =>
        [0, 1, 2, 3, 4].filter((x) => parseInt(row, 32) & (16 >> x)).map((x) => ({ x, y })),
      ),
    ]),
);

/** Any other character prints as a space. */
export const dotsOf = (letter: string): readonly { x: number; y: number }[] => DOTS.get(letter) ?? [];
