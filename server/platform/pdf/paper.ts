import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { FastifyReply } from 'fastify';
import pLimit from 'p-limit';
import { formatDay } from '../../../src/domain/days';
import type { Scope } from '../write/scope';
import { fitted } from './text';

export type Paper = PDFKit.PDFDocument;

// The fonts built into PDF have neither ₦ nor the Yoruba and Hausa letters.
const fontFile = (weight: string): string => fileURLToPath(new URL(`fonts/inter-${weight}.otf`, import.meta.url));
export const REGULAR = fontFile('regular');
export const BOLD = fontFile('semibold');

export const COLOURS = { ink: '#1c1917', quiet: '#57534e', brand: '#0f5a42', tint: '#eef7f2', rule: '#d6d3d1' };
export const MARGIN = 44;
export const WIDTH = 595.28 - 2 * MARGIN;
const FOOT = 60;

export const setPen = (paper: Paper, font: string, size: number, colour: string): Paper =>
  paper.font(font).fontSize(size).fillColor(colour);

export function drawRule(paper: Paper, y: number, thickness: number, colour: string): void {
  paper
    .moveTo(MARGIN, y)
    .lineTo(MARGIN + WIDTH, y)
    .lineWidth(thickness)
    .stroke(colour);
}

/** Starts a new page if `height` points do not fit on this one, and returns whether it did. */
export function makeRoom(paper: Paper, height: number): boolean {
  const isFull = paper.y + height > paper.page.height - FOOT;
  if (isFull) paper.addPage();
  return isFull;
}

export function paragraph(paper: Paper, text: string): void {
  setPen(paper, REGULAR, 10, COLOURS.ink);
  paper.text(fitted(paper, text, WIDTH), MARGIN, paper.y, { width: WIDTH, lineGap: 2.5 }).moveDown(0.9);
}

export function heading(paper: Paper, text: string): void {
  makeRoom(paper, 80);
  setPen(paper, BOLD, 11, COLOURS.brand).text(text, MARGIN, paper.y, { width: WIDTH }).moveDown(0.4);
}

export function particulars(paper: Paper, rows: readonly (readonly [label: string, value: string])[]): void {
  const indent = 120;
  for (const [label, value] of rows) {
    makeRoom(paper, 16);
    const { y } = paper;
    setPen(paper, REGULAR, 10, COLOURS.quiet).text(label, MARGIN, y, { width: indent });
    paper
      .fillColor(COLOURS.ink)
      .text(fitted(paper, value, WIDTH - indent), MARGIN + indent, y, { width: WIDTH - indent })
      .moveDown(0.3);
  }
  paper.moveDown(0.8);
}

function letterhead(paper: Paper, { cooperative }: Scope, title: string): void {
  const { address, phoneNumber, emailAddress } = cooperative.profile.contacts;
  setPen(paper, BOLD, 16, COLOURS.brand).text(fitted(paper, cooperative.name, WIDTH));
  const contacts = [address, phoneNumber, emailAddress].filter(Boolean).join('  ·  ');
  setPen(paper, REGULAR, 9, COLOURS.quiet).text(fitted(paper, contacts, WIDTH));
  const y = paper.y + 8;
  drawRule(paper, y, 1, COLOURS.brand);
  setPen(paper, BOLD, 14, COLOURS.ink)
    .text(title, MARGIN, y + 16)
    .moveDown(0.7);
}

function footers(paper: Paper, words: string): void {
  const { count } = paper.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    paper.switchToPage(page);
    // Text under the bottom margin would start another page.
    paper.page.margins.bottom = 0;
    const y = paper.page.height - 40;
    setPen(paper, REGULAR, 8, COLOURS.quiet).text(words, MARGIN, y, { width: WIDTH - 70 });
    paper.text(`Page ${page + 1} of ${count}`, MARGIN, y, { width: WIDTH, align: 'right' });
  }
}

export interface Document {
  title: string;
  /** A membership code or a reference. It follows the title in the file's name and in each page's footer. */
  subject: string;
  write(paper: Paper): void | Promise<void>;
}

/** Limits memory use: each document holds its own copy of the fonts while it is laid out. */
const twoAtOnce = pLimit(2);

async function layOut(scope: Scope, document: Document, name: string): Promise<Buffer> {
  await yieldToOthers();
  // Loaded on first use, since it is large and would slow every start and every command.
  const { default: PdfDocument } = await import('pdfkit');
  const paper = new PdfDocument({
    size: 'A4',
    margins: { top: MARGIN, left: MARGIN, right: MARGIN, bottom: FOOT },
    font: REGULAR,
    bufferPages: true,
    lang: 'en-NG',
    info: { Title: name, Author: scope.cooperative.name, Creator: 'Amana', CreationDate: scope.now },
  });
  letterhead(paper, scope, document.title);
  await document.write(paper);
  footers(paper, `${name}  ·  Issued ${formatDay(scope.today)}`);
  paper.end();
  return buffer(paper);
}

/** Returns the PDF as a route's reply. It is laid out in full first, so a failure cannot send half a file. */
export async function sendPdf(reply: FastifyReply, scope: Scope, document: Document): Promise<Readable> {
  const name = `${document.title} ${document.subject}`;
  const content = await twoAtOnce(() => layOut(scope, document, name));
  const fileName = `${name.toLowerCase().replace(/[^a-z\d]+/g, '-')}.pdf`;
  void reply.headers({
    'content-type': 'application/pdf',
    'content-disposition': `attachment; filename="${fileName}"`,
  });
  return Readable.from(content);
}
