public class Door
{
    public bool IsOpen { get; set; }
    private List<Guest> _guests;

    public void Close() { IsOpen = true; } // want "try Open"
    public void EnableLogging() => _logging = false; // want "try DisableLogging"
    public bool IsEmpty() => _guests.Count > 0; // want "opposite"
    public bool HasKey() => _key is null; // want "opposite"
    public void RemoveGuest(Guest guest) => _guests.Add(guest); // want "try AddGuest"
    public static int Max(int a, int b) => a > b ? b : a; // want "opposite"
    public Guest First() => _guests[^1]; // want "opposite"
    public User Serialize(string json) => JsonSerializer.Deserialize<User>(json); // want "try Deserialize"

    public bool HasOwner() => _owner is not null;
    public bool ContainsKey(string key) => TryGetValue(key, out _);
    public void Decrement(string key) => Increment(key, -1);
}
