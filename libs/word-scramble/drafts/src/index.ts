export { LIST_DRAFTS } from './list-drafts';
