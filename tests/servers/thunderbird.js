// The steps that the test takes inside Thunderbird. A step gives null while Thunderbird is not
// ready for it, and is then tried again.
const { MailServices } = ChromeUtils.importESModule("resource:///modules/MailServices.sys.mjs");
const account = () => MailServices.accounts.defaultAccount;
const mainWindow = () => Services.wm.getMostRecentWindow("mail:3pane");
const mailTab = () => mainWindow()?.document.getElementById("tabmail")?.currentAbout3Pane;
const pane = () => mailTab().messageBrowser.contentWindow.getMessagePaneBrowser();
const editorWindow = () => Services.wm.getMostRecentWindow("msgcompose");
const readyEditorWindow = () => (editorWindow()?.composeEditorReady ? editorWindow() : null);

const steps = {
  async logIn(certificate, password) {
    if (!mainWindow()?.gMailInit?.delayedStartupFinished || !mailTab()?.folderTree) return null;
    Cc["@mozilla.org/security/x509certdb;1"].getService(Ci.nsIX509CertDB).addCertFromBase64(certificate, "C,,");
    account().incomingServer.password = password;
    MailServices.outgoingServer.servers[0].password = password;
    mainWindow().moveTo(0, 0);
    mainWindow().resizeTo(1500, 1400);
    return true;
  },

  select(messageId, width) {
    const server = account().incomingServer;
    const inbox = server.rootFolder.getFolderWithFlags(Ci.nsMsgFolderFlags.Inbox);
    if (!inbox) return null;
    if (mailTab().gFolder != inbox) mailTab().displayFolder(inbox.URI);
    const header = inbox.msgDatabase.getMsgHdrForMessageID(messageId);
    if (!header) {
      if (!server.serverBusy) inbox.updateFolder(null);
      return null;
    }
    mailTab().messagePaneSplitter.width = width;
    mailTab().selectMessage(header);
    return true;
  },

  // Where the picture is, once the mail with this key is shown.
  frame(key) {
    const page = pane()?.contentDocument;
    if (page?.readyState != "complete" || !page.body?.textContent.includes(key)) return null;
    const { left, top, width } = page.images[0].getBoundingClientRect();
    return page.images[0].naturalWidth ? [left, top, width] : null;
  },

  linksAt: (points) => points.map(([x, y]) => pane().contentDocument.elementFromPoint(x, y)?.href ?? "nothing"),

  onScreen: ([x, y]) => [x + pane().contentWindow.mozInnerScreenX, y + pane().contentWindow.mozInnerScreenY],

  reply(isAbove) {
    account().defaultIdentity.replyOnTop = isAbove ? 1 : 0;
    mainWindow().goDoCommand("cmd_reply");
    return true;
  },

  // Types where Thunderbird has put the cursor.
  type(text) {
    const editor = readyEditorWindow();
    if (!editor) return null;
    editor.resizeTo(900, 1400);
    editor.GetCurrentEditor().insertText(text);
    return true;
  },

  overlapsInEditor() {
    const page = editorWindow().getBrowser().contentDocument;
    return page.images[0]?.naturalWidth ? overlaps(page) : null;
  },

  async screenshot() {
    const window = editorWindow() ?? mainWindow();
    const image = await window.browsingContext.currentWindowGlobal.drawSnapshot(null, 1, "white");
    const canvas = window.document.createElementNS("http://www.w3.org/1999/xhtml", "canvas");
    Object.assign(canvas, { width: image.width, height: image.height });
    canvas.getContext("2d").drawImage(image, 0, 0);
    return canvas.toDataURL().split(",")[1];
  },

  send() {
    const editor = readyEditorWindow();
    if (!editor || editor.document.getElementById("button-send").disabled) return null;
    editor.setTimeout(() => editor.goDoCommand("cmd_sendButton"));
    return true;
  },

  hasSent: () => (editorWindow() ? null : true),
};
