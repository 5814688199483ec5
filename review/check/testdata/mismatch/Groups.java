class Groups {
    GroupMapper groupManager; // want "other-type.*try groupMapper"
    UserService adminService, guestService;
}
