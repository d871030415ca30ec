// Runs before the application, in any browser. It is served as it stands, so keep it to ES5.
(function () {
  // Of all that a browser can be asked, this came exactly with Chrome 95 and Safari 15.4.
  if (!('reportError' in window)) {
    var message = document.createElement('p');
    message.id = 'too-old';
    message.textContent =
      'This browser is too old for Amana. Please update it, or use another phone or computer. ' +
      'Amana needs Chrome 95 or later, or an iPhone with iOS 15.4 or later.';
    document.body.appendChild(message);
    return;
  }

  // The signed-in scripts would otherwise be asked for only once the first script has arrived and run.
  var scripts = document.currentScript && document.currentScript.getAttribute('data-signed-in');
  try {
    if (!scripts || !localStorage.getItem('authToken')) return;
    scripts.split(' ').forEach(function (script) {
      var link = document.createElement('link');
      link.rel = 'modulepreload';
      link.crossOrigin = '';
      link.href = script;
      document.head.appendChild(link);
    });
    // oxlint-disable-next-line no-unused-vars -- ES5 needs the name.
  } catch (refused) {
    // Without storage, no one is signed in.
  }
})();
