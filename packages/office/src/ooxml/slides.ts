import type { OfficePart } from '../document.js';
import { damaged } from '../failures.js';
import { Markdown } from '../markdown.js';
import type { Collector } from '../collector.js';
import type { Archive } from './archive.js';
import { isHiddenShape, placeholderOf, takeShapeText, writeShapes } from './drawing.js';
import { sweep } from './sweep.js';
import { child, findAll, isTrue } from './xml.js';

/** One part for each slide that is shown. Hidden slides are counted, as PowerPoint counts them. */
export function readSlides(archive: Archive, collector?: Collector): OfficePart[] {
  const main = archive.mainPath();
  const presentation = archive.parse(main);
  if (presentation.name !== 'presentation') throw damaged();
  sweep(presentation, collector, 'the document');
  const slides = findAll(child(presentation, 'sldIdLst'), 'sldId');
  archive.budget.spend('parts', slides.length);
  return slides.flatMap(({ attributes }, at) => {
    const place = `slide ${at + 1}`;
    const path = archive.target(main, attributes['r:id']);
    archive.places.set(path, place);
    const slide = archive.parse(path);
    if (!isTrue(slide.attributes.show ?? '1')) {
      sweep(slide, collector, place, `hidden ${place}`);
      return [];
    }
    const markdown = new Markdown(archive.budget);
    const title = findAll(slide, 'sp').find((shape) => /^(?:title|ctrTitle)$/.test(placeholderOf(shape) ?? ''));
    if (title && !isHiddenShape(title)) markdown.heading(1, takeShapeText(title));
    writeShapes(slide, { archive, path, place, markdown, collector });
    sweep(slide, collector, place);
    return { place, markdown: String(markdown) };
  });
}
