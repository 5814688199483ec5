class Notices {
    private readonly Store _store;
    private readonly Clock _clock;
    private readonly Mailer mailer; // want "underscore.*try _mailer"
    void Send(int NoticeId) { // want "style.*try noticeId"
        var tracking_url = _store.Find(NoticeId); // want "try trackingUrl"
        var userlist = _store.Users(); // want "run-together.*try userList"
        var timeOut = 3; // want "split-word.*try timeout"
        var _delay = 4; // want "underscore.*try delay"
        mailer.Send(tracking_url, userlist, timeOut, _delay);
    }

    const int MAX_NOTICES = 3;
    record Entry(string Title);
    void Skip(int _unused, string filename) { }
}
