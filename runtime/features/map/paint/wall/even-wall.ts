// On the GM's own picture the players get the floor, and one even wall in place of the picture's. A patch then leaves
// nothing to spot, as the wall there is drawn like any other.
import type { Polygon } from '../../../../contract/adventure';
import type { Fog, Ground } from '../../../../contract/ground';
import type { Retouching } from '../../../../contract/player-view';
import { polygonGround, uncovering } from '../../../../geometry/ground';
import { clamp } from '../../../../geometry/numbers';
import { divided } from '../../../../geometry/point';
import type { Spot } from '../../../../trace/mask';
import type { Frame } from '../../../../ui/frame';
import { paintUncovered, pathOf } from '../paint';
import { newSheet } from '../sheet';
import { findWalls, wallSheet } from './find-walls';
import type { Course } from './follow';
import { stationsOn, stepIn } from './section';

/** In pixels of the wall's sheet. The colour is fixed, as the picture's wall may lie on covered ground. */
const INK = { colour: '#111', thinnest: 2.5, thickest: 5 };
/** A rim outside the ink, without which black ink would be lost in the fog. Its width is a share of the ink's. */
const STONE = { colour: '#8a857c', width: 0.7 };
/** How far from uncovered ground a wall or a dent may be drawn. */
const REACH = 12;

type Pen = CanvasRenderingContext2D;
type WalledMap = Retouching & { fog: Fog; aspect: number };

const insideOf = ({ floor }: Course, depth: number): Spot[] =>
  stationsOn(floor).map((station) => stepIn(station, depth));

/** The walls round what was walked or brushed, and those of the rooms. */
function findCourses(picture: HTMLImageElement, map: WalledMap, rooms: Polygon[]): [Course[], Course[]] {
  const names = new Set(rooms.map(String));
  // A circle stands in for a room whose walls are unknown, so its edge meets one only by chance.
  const isTrail = ({ points }: Ground) => points.length > 1 && !names.has(String(points));
  const trails = map.fog.filter(({ cover, ground }) => cover || isTrail(ground));
  return [
    findWalls(picture, map, trails),
    rooms.flatMap((points) => findWalls(picture, map, [uncovering(polygonGround(points))])),
  ];
}

/** The steps that put the even wall on the pen's canvas. Null where there is no wall to draw. */
export function evenWall(pen: Pen, map: WalledMap, picture: HTMLImageElement, frame: Frame) {
  const [trails, rooms] = map.rooms ? findCourses(picture, map, map.rooms) : [[], []];
  const all = [...rooms, ...trails];
  if (!all[0]) return null;
  const thickness = clamp(all[0].thickness, INK.thinnest, INK.thickest);
  const sheet = wallSheet(map.aspect);
  const { width, height } = pen.canvas;
  const layer = newSheet(width, height, false);

  /** Draws on a clear layer, in the sheet's pixels, and then puts that on the pen's canvas. */
  function addLayer(how: GlobalCompositeOperation, isClipped: boolean, draw: () => void): void {
    layer.save();
    layer.setTransform(pen.getTransform());
    layer.fillStyle = '#fff';
    if (isClipped) {
      // It stays beside uncovered ground, so a wall tells nothing of the rest of its room.
      paintUncovered(layer, map.fog, frame, (REACH * frame.width) / sheet.width);
      layer.globalCompositeOperation = 'source-in';
    }
    layer.transform(frame.width / sheet.width, 0, 0, frame.height / sheet.height, frame.x, frame.y);
    layer.lineCap = 'butt';
    layer.lineJoin = 'round';
    draw();
    layer.restore();
    pen.save();
    pen.resetTransform();
    pen.globalCompositeOperation = how;
    pen.drawImage(layer.canvas, 0, 0);
    pen.restore();
    layer.clearRect(0, 0, width, height);
  }

  function stroke(lines: Spot[][], lineWidth: number): void {
    layer.lineWidth = lineWidth;
    layer.stroke(pathOf(lines));
  }

  function drawBeyondFace(courses: Course[]): void {
    const edges = courses.map(({ edge }) => edge);
    const dents = courses.flatMap((course) => course.dents);
    const openings = courses.flatMap((course) => course.openings);
    layer.globalCompositeOperation = 'source-over';
    layer.fill(pathOf(edges));
    layer.fill(pathOf(dents));
    stroke([...edges, ...dents], 3);
    stroke(
      courses.flatMap(({ walls }) => walls),
      2 * thickness,
    );
    layer.globalCompositeOperation = 'destination-out';
    layer.fill(pathOf(courses.map(({ floor }) => floor)));
    for (const opening of openings) layer.fill(pathOf([opening]));
    // Or a hairline would be left where an opening meets the floor.
    stroke(
      openings.map((opening) => opening.slice(0, -2)),
      1,
    );
  }

  function drawWall(): void {
    const faces = all.flatMap(({ walls }) => walls);
    layer.strokeStyle = STONE.colour;
    stroke(faces, 2 * thickness * (1 + STONE.width));
    layer.globalCompositeOperation = 'source-atop';
    layer.strokeStyle = INK.colour;
    stroke(faces, 2 * thickness);
    // The inner half of each stroke would show wherever the floor is still covered.
    layer.globalCompositeOperation = 'destination-out';
    layer.fill(pathOf(rooms.map((course) => insideOf(course, 1))));
  }

  return {
    /** What the walls close round, clear of the picture's own ink, in percent. */
    floors: all.map((course) =>
      insideOf(course, 2).map((spot) => divided(spot, [sheet.width / 100, sheet.height / 100])),
    ),
    /** The canvas has ink on the uncovered ground. This adds the floor in each dent, and cuts it back to the wall's face. */
    trim(): void {
      const dents = all.flatMap((course) => course.dents);
      if (dents.length > 0) addLayer('source-over', true, () => layer.fill(pathOf(dents)));
      // A room knows its own wall best, so it has the last word.
      addLayer('destination-out', false, () => [trails, rooms].forEach(drawBeyondFace));
    },
    /** Draws the wall behind what is on the canvas. */
    paint: () => addLayer('destination-over', true, drawWall),
  };
}
