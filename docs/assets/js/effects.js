// What a reply may ask of the page, besides drawing. See `screens/shell/effects.py`.
import { currentCampaign, notePlayed, openCampaign, removeCampaign } from "./campaigns.js";
import { saveArchive, saveFile } from "./device.js";
import { checkRelay } from "./live.js";
import { forgetLive, writeLive } from "./live-store.js";
import { forget } from "./memory.js";
import { dropUnusedPictures } from "./picture-store.js";
import { lightenSaves } from "./room.js";
import { dropSave, isSaveStored, notePageToResume, retrySave, writeSave } from "./save.js";
import { noteArrival } from "./spent.js";
import { isFull } from "./storage.js";

/** @typedef {import("./table.js").TableElement} Table */

/** Under which a tab keeps a page's state. Each campaign has its own drafts. */
export const stateKey = (/** @type {string} */ page, campaign = currentCampaign()) =>
  `state:${page}/${campaign}`;

/** @type {Record<string, (table: Table, effect: any) => unknown>} */
export const EFFECTS = {
  /** The save itself is written first, since a tap that finds no room is played again. */
  Store(_, { campaign_name, resume }) {
    notePageToResume(resume);
    notePlayed(campaign_name);
  },

  async Download(table, { text, file_name, may_share, confirmation }) {
    const hasLeft = await saveFile(text, file_name, may_share);
    if (confirmation) table.press(hasLeft ? confirmation : "not-exported");
  },

  DownloadArchive: (_, { data, file_name }) => saveArchive(data, file_name),

  GoTo: (table, { address }) => table.goTo(address),

  async OpenCampaign(table, { id, save, campaign_name, payload }) {
    if (!isSaveStored()) return;
    openCampaign(id);
    notePageToResume("table/campagne/");
    if (save) {
      writeSave(save);
      notePlayed(campaign_name);
    }
    table.startAgain(payload);
    while (save && !isSaveStored() && isFull() && (await lightenSaves())) {
      retrySave();
      table.refresh();
    }
  },

  RemoveCampaign(table, { id }) {
    if (id === currentCampaign()) dropSave();
    for (const page of ["team", "fight", "campaign", "rules"]) forget(stateKey(page, id));
    forgetLive(id);
    removeCampaign(id);
    retrySave();
    table.startAgain();
    dropUnusedPictures().catch(() => "They will go with the next ones.");
  },

  NoteArrival: () => noteArrival(),

  StoreLive(_, { state, is_new }) {
    if (is_new || state === null) forgetLive();
    writeLive("table", state);
  },

  async CheckRelay(table, access) {
    table.press(`relay-checked:${await checkRelay(access)}`);
  },
};
