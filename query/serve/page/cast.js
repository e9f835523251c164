// What is carved on each piece.
import { heartOf, shapeOf } from './geometry.js';
import { language } from './words.js';

/** @import { Picture } from './api.js' */
/** @typedef {{carving: string, caption: string}} Role */

const GENERALS = ['张飞', '赵云', '马超', '黄忠', '关羽', '魏延', '姜维'];
const ROMANISED = new Map(Object.entries({
  曹操: 'Cao Cao', 关羽: 'Guan Yu', 张飞: 'Zhang Fei', 赵云: 'Zhao Yun', 马超: 'Ma Chao',
  黄忠: 'Huang Zhong', 魏延: 'Wei Yan', 姜维: 'Jiang Wei', 卒: 'Soldier', 兵: 'Soldier',
}));

/** The generals' names, if this is a Huarong board whose pieces have mere letters or numbers.
 * @param {Picture} picture */
function traditionalNames({ kind, columns, pieces }) {
  const sizes = pieces.map(({ cells }) => {
    const { width, height } = heartOf(shapeOf(cells, columns));
    return width * height === cells.length ? `${width}x${height}` : 'odd';
  });
  if (kind !== 'blocks' || !pieces.every(({ name }) => /^([A-Za-z]|\d+)$/.test(name))) return null;
  if (sizes.filter((size) => size === '2x2').length !== 1) return null;
  const guan = sizes.indexOf('2x1');
  const idle = GENERALS.filter((name) => guan < 0 || name !== '关羽');
  const names = sizes.map((size, index) => {
    if (index === guan) return '关羽';
    if (size === '1x2' || size === '2x1') return idle.shift() ?? '将';
    return { '2x2': '曹操', '1x1': '卒' }[size] ?? '';
  });
  return names.includes('') ? null : names;
}

/** @param {Picture} picture @returns {Role[]} */
export function castOf(picture) {
  const names = traditionalNames(picture) ?? picture.pieces.map(({ name }) => name);
  return names.map((name) => ({
    carving: name,
    caption: (language() === 'en' && ROMANISED.get(name)) || '',
  }));
}
