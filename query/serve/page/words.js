// English and Chinese. As in the engine, the English sentence is the key to its translation.
import { CHINESE } from './chinese.js';

/** @typedef {keyof typeof CHINESE} Sentence */

const dictionary = new Map(Object.entries(CHINESE));

export const language = () => (document.documentElement.lang === 'en' ? 'en' : 'zh');

/** Text that may have no translation, such as a title. @param {string} text */
export const translate = (text) => (language() === 'zh' && dictionary.get(text)) || text;

/** @param {Sentence} sentence @param {(string | number)[]} values one for each {} */
export const say = (sentence, ...values) => translate(sentence).replaceAll('{}', () => String(values.shift()));

/** @param {number} count */
export const moves = (count) => say(count === 1 ? '{} move' : '{} moves', count);

/** Also rewrites the fixed text of index.html. @param {string} tag such as en-GB or zh */
export function setLanguage(tag) {
  const chinese = tag.startsWith('zh');
  document.documentElement.lang = chinese ? 'zh-Hans' : 'en';
  for (const element of document.querySelectorAll('[data-say]')) {
    const english = element.getAttribute('data-say') || element.textContent;
    element.setAttribute('data-say', english);
    element.textContent = translate(english);
  }
  for (const element of document.querySelectorAll('[data-label]')) {
    element.ariaLabel = translate(element.getAttribute('data-label') ?? '');
    if (element instanceof HTMLButtonElement) element.title = element.ariaLabel;
  }
  Object.assign(document.getElementById('language') ?? {},
    chinese ? { textContent: 'English', lang: 'en' } : { textContent: '中文', lang: 'zh-Hans' });
}
